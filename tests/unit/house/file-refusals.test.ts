import { expect, test } from 'vitest';
import { MAX_FILE_BYTES, readHouseObject } from '@/lib/house/file';
import { LIMITS } from '@/lib/house/rule-set';
import { read, said } from './file-examples';

const laughs = Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at}, `.repeat(9)}]`);

test.each([
  ['', 'empty', /empty/],
  ['# nur ein Kommentar\n---\n', 'empty', /empty/],
  ['{}', 'empty', /empty/],
  ['Wir spielen bis 15', 'no-key', /^Line 1:/],
  ['base: tirol\ntarget:', 'no-value', /^Line 2, "target":/],
  ['kritische:', 'no-list', /^Line 1, "kritische":.*"none"/],
  ['\nschlekken: ja', 'unknown-key', /^Line 2, "schlekken":.*mean "schlecken"/],
  ['Ziel: 15', 'unknown-key', /mean "target"/],
  ['minLead: 3', 'unknown-key', /mean "gespannt.minLead"/],
  ['gespannt:\n  withn: 3', 'unknown-field', /^Line 2, "gespannt.withn":.*mean "within"/],
  ['gespannt:\n  within: 3\n  target: 15', 'not-in-group', /^Line 3/],
  ['gespannt: 12', 'not-group', /within/],
  ['__proto__: { target: 15 }', 'unknown-key', /__proto__/],
  ['names: { constructor: x }', 'unknown-field', /names.constructor/],
  ['base: bayren', 'unknown-value', /^Line 1, "base":.*mean "bayern"/],
  ['guter: ja\nGUTER: ja', 'twice-since', /^Line 2, "guter":.*line 1/],
  ['bidding.max: 4\nbidding:\n  max: 5', 'twice-since', /^Line 3, "bidding.max"/],
  ['{"deck": 32,\n"deck": 33}', 'twice-since', /^Line 2, "deck"/],
  ['guter: ja\n---\nguter: nein', 'several-documents', /^Line 3/],
  ['neu: 1\nformat: 2', 'newer', /^Line 2, "format":.*newer/],
  ['guter: ja?', 'not-yes-or-no', /"ja\?"/],
  ['target: 15,5', 'not-between', /5 to 31/],
  ['target: -15', 'not-between', /5 to 31/],
  ['target: 15 oder 18', 'not-between', /5 to 31/],
  ['bidding: { max: 4.000 }', 'not-number-or-word', /none, needed/],
  ['date: 01/02/2026', 'not-date', /^Line 1, "date"/],
  ['kritische:\n  - Maxi\n  - Welli', 'belli-or-weli', /^Line 3, "kritische"/],
  ['kritische: Herz', 'unknown-card', /"Herz"/],
  ['kritische: HK S7 E7 L7 H7', 'too-many-kritische', /4/],
  ['kritische: Maxi, Herz-König', 'kritische-twice', /^Line 1, "kritische"/],
  ['base: tirol-kritisch\ndeck: 32', 'kritische-not-in-deck', /^Line 2, "deck":.*Weli/],
  ['base: tirol\nannounce: blind', 'blind-partners-bound', /^Line 2, "announce":.*follow.who/],
  ['base: suedtirol\nbidding:\n  max: 3', 'max-below-gespannt-value', /^Line 3, "bidding.max"/],
  ['penalties:\n  - points: 2', 'missing', /^Line 2, "penalties":.*offence/],
  ['clauses:\n  - { text: Nie., replaces: deutn }', 'no-setting', /mean "deuten"/],
  ['name: Runde\n  target: 15', 'indentation', /^Line 1/],
  ['kritische: [HK, S7\ntarget: 15', 'unclosed', /^Line 1, "kritische"/],
  ['base: tirol\nname: "Runde am Eck\nclauses:\n  - "Nie."', 'unclosed', /^Line 2, "name"/],
  ["name: 'Runde am Eck\nbase: tirol", 'unclosed', /^Line 1, "name"/],
  ['clauses:\n  - Erst mischen.\n  - "Dann geben.\ntarget: 15', 'unclosed', /^Line 3/],
  ['names:\n  laub: Gras #1', 'needs-quotes', /^Line 2, "names.laub"/],
  ['signals:\n  - { sign: &Co winken, means: Maxi }', 'needs-quotes', /^Line 2, "signals.sign"/],
  ['clauses:\n  - { text: !Nie reden }', 'needs-quotes', /^Line 2, "clauses.text"/],
  ['base: tirol\ntarget 15\nguter: ja', 'syntax', /^Line 2:.*target 15/],
  ['clauses:\n  - Erst mischen.\n  target: 15', 'indentation', /^Line 3/],
  ['PK\x03\x04 word/document.xml', 'not-text', /Word/],
  ['{\\rtf1\\ansi target: 15}', 'not-text', /plain text/],
  ['base: "[HK:acc]"', 'unknown-value', /HK:acc/],
])('%j is refused as %s', (content, code, message) => {
  const [problem] = read(content).problems;
  expect(problem.code).toBe(code);
  expect(said(problem)).toMatch(message);
  expect(said(problem, 'de')).not.toBe(said(problem));
});

test.each([
  ['size', 'too-large', 'guter: ja\n'.padEnd(MAX_FILE_BYTES + 1, '#')],
  ['rows', 'oversized', `clauses:\n${'- a\n'.repeat(LIMITS.rows + 1)}`],
  ['name', 'oversized', `name: ${'a'.repeat(LIMITS.letters + 1)}`],
  ['brackets', 'runaway', '['.repeat(200_000)],
  ['lists', 'runaway', '- '.repeat(100_000)],
  ['aliases', 'runaway', ['a0: &a0 ha', ...laughs].join('\n')],
  ['a long text, repeated', 'runaway', `name: &n ${'x'.repeat(100_000)}\nclauses: [*n, *n, *n]`],
  ['a loop', 'syntax', 'names: &n { herz: *n }'],
])('runaway %s', (_, code, content) => expect(read(content).problems).toMatchObject([{ code }]));

test('a file of exactly the limit is read', () =>
  expect(read('guter: ja\n'.padEnd(MAX_FILE_BYTES, '#')).set.rules.guter).toBe(true));

test('all faults are named at once, in the reader’s language', () => {
  expect(read('deck: 40\nguter: ja\nstreng: oft').problems.map((problem) => said(problem, 'de'))).toEqual([
    'Zeile 1, „deck“: „40“ gibt es hier nicht. Möglich sind: 32, 33, 36.',
    'Zeile 3, „streng“: „oft“ ist weder ja noch nein.',
  ]);
});

test('an object has keys but no lines, and may not contain itself', () => {
  expect(said(readHouseObject({ follow: { who: 'some' } }).problems[0])).toMatch(/^At "follow.who":/);
  const loop = { names: {} };
  loop.names = loop;
  expect(readHouseObject(loop).problems).toMatchObject([{ code: 'runaway' }]);
});
