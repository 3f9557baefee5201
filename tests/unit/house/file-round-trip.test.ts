import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { PENALTY_MODES, PENALTY_SEQUELS, SETTING_KEYS, withDefaults } from '@/lib/engine';
import { fileNameOf, readHouseObject, writeHouseFile } from '@/lib/house/file';
import { PRESET_IDS } from '@/lib/house/settings/presets';
import { PRESET_SETS, RULES_LINK, ruleSetSchema } from '@/lib/house/rule-set';
import { NAME_KEYS } from '@/lib/language/name-keys';
import { printable } from '@/lib/house/text';
import { READY_MODES } from '@/lib/house/tournament-mode';
import { readLink, writeLink } from '@/lib/storage/link';
import { anyRules } from '../engine/arbitraries';
import { fixture, read, said, setOf } from './file-examples';

const oneOf = (values) => fc.constantFrom(...values);
const few = (item) => fc.array(item, { maxLength: 3 });
const TRAPS = [...'\n\r\t\0 "\'\\#:-*&!|>{}[],„“”ä\u00a0\u0085\u2028\u200b\ufeff\u0308\ud800'];
const anyPiece = oneOf([
  ...TRAPS,
  ': ',
  ' // ',
  '---',
  'null',
  'keine',
  'text:',
  '007',
  'a',
  ' #a',
  '  # a',
  '&a ',
  '*a',
  '**',
]);
const anyText = fc.oneof(fc.string({ unit: anyPiece }), fc.string({ unit: 'binary' }), anyPiece);

/** Whatever is typed, as the editor's fields pass it on. */
const typed = anyText.map(printable);

const anySet = fc
  .record({
    name: typed,
    base: oneOf(PRESET_IDS),
    rules: anyRules,
    decided: fc.subarray(SETTING_KEYS),
    penalties: fc.option(
      few(
        fc.record({
          offence: typed,
          usual: fc.option(typed, { nil: undefined }),
          points: fc.oneof(fc.nat(), oneOf(['stake'])),
          mode: oneOf(PENALTY_MODES),
          then: oneOf(PENALTY_SEQUELS),
        }),
      ),
    ),
    signals: few(fc.record({ sign: typed, means: typed })),
    names: fc.dictionary(oneOf(NAME_KEYS), typed),
    clauses: few(fc.record({ text: typed, replaces: oneOf([undefined, undefined, ...SETTING_KEYS.slice(5, 9)]) })),
    pattern: oneOf([undefined, 'tell', 'bavarian', 'salzburg']),
    tournament: oneOf([undefined, ...Object.values(READY_MODES)]),
    date: oneOf([undefined, '2026-02-28']),
  })
  .map((set) => JSON.parse(JSON.stringify(set)));

const holds = (...parts) => fc.assert(fc.property(...parts), { numRuns: 25, seed: 5 });

describe('any rule set survives', () => {
  test.each(['yaml', 'json'])('a %s file, which any YAML parser reads alike', (format) =>
    holds(anySet, (set) => {
      const file = writeHouseFile(set, format);
      expect(read(file)).toEqual({ set });
      expect(readHouseObject(parse(file))).toEqual({ set });
    }),
  );

  test('a link', () =>
    holds(anySet, (set) => void expect(readLink(RULES_LINK, writeLink(RULES_LINK, set))).toEqual({ data: set })));
});

describe('damage never crashes the reader', () => {
  function expectOrderly({ set, problems }) {
    if (set) return void expect(ruleSetSchema.safeParse(set).error).toBeUndefined();
    expect(problems.map(({ code }) => code)).not.toContain('unreadable');
    expect(said(problems[0], 'de')).not.toMatch(/undefined|NaN/);
  }
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(8), anyPiece), { minLength: 1, maxLength: 4 });
  const damaged = (text, changes) =>
    changes.reduce(
      (now, [at, cut, piece]) => now.slice(0, at % now.length) + piece + now.slice((at % now.length) + cut),
      text,
    );

  test.each(['typed.yaml', 'format-1.yaml', 'format-1.json'])('in %s', (name) =>
    holds(edits, (changes) => expectOrderly(read(damaged(fixture(name).toString(), changes)))),
  );
  test('in a file that is cut off', () => {
    const file = fixture('typed.yaml');
    for (let length = 0; length < file.length; length += 13) expectOrderly(read(file.subarray(0, length)));
  });
  test('in random bytes', () => holds(fc.oneof(fc.uint8Array(), anyText), (bytes) => expectOrderly(read(bytes))));
  test('in an object', () =>
    holds(
      fc.dictionary(oneOf([...SETTING_KEYS, 'names', 'clauses', 'penalties', 'inherited']), fc.jsonValue(), {
        maxKeys: 2,
      }),
      (value) => expectOrderly(readHouseObject(value)),
    ));
  test('in a link, which never turns into other rules', () => {
    const link = fixture('format-1.link').toString().trim();
    holds(edits, (changes) => {
      const outcome = readLink(RULES_LINK, damaged(link, changes));
      if (!outcome.fault) expect(outcome).toEqual(readLink(RULES_LINK, link));
    });
    for (let length = 1; length < link.length; length++)
      expect(readLink(RULES_LINK, link.slice(0, length))).toEqual({ fault: 'cut-off' });
  });
});

// Clubs keep these on their disks and walls. Never write the fixtures again: a new format gets new ones.
describe('format 1', () => {
  const stored = JSON.parse(fixture('format-1.expected.json'));
  // A setting that came later takes its default.
  const expected = { ...stored, rules: withDefaults(stored.rules) };
  const exported = fixture('format-1.yaml').toString();

  test.each(['format-1.yaml', 'format-1.json'])('%s', (name) => expect(setOf(fixture(name))).toEqual(expected));
  test('a link', () => expect(readLink(RULES_LINK, fixture('format-1.link').toString())).toEqual({ data: expected }));
  test('a typed file decides what it names', () =>
    expect(setOf(fixture('typed.yaml')).decided).toEqual([
      'kritische',
      'target',
      'follow.mayKeep',
      'bidding.max',
      'schoenere',
    ]));

  test('a setting changed by hand in an export is decided', () =>
    expect(setOf(exported.replace('maschine: false', 'maschine: ja')).decided).toEqual([
      ...expected.decided,
      'maschine',
    ]));

  test('after a change of preset by hand, what differs from the new one is decided', () => {
    const { decided, rules } = setOf(exported.replace('base: tirol', 'base: bayern'));
    expect(rules).toEqual(expected.rules);
    expect(decided).toContain('deck');
    expect(decided).not.toContain('streng');
  });
});

test.each(['yaml', 'json'])(
  'a %s export that is edited by hand loses its date, unless that is edited too',
  (format) => {
    const set = { ...PRESET_SETS.tirol, date: '2026-02-28', clauses: [{ text: 'Erst mischen.' }] };
    const file = writeHouseFile(set, format);
    expect(setOf(file.replace('Erst', 'Gut')).date).toBeUndefined();
    expect(setOf(file.replace(': 11', ': 13')).date).toBeUndefined();
    expect(setOf(file.replace('Erst', 'Gut').replace('02-28', '03-01')).date).toBe('2026-03-01');
  },
);

test('a file name is safe for any club', () => {
  const named = (name) => fileNameOf({ ...PRESET_SETS.tirol, name }, 'yaml');
  expect(['Zur Schönen Aussicht', '../CON', '🃏'].map(named)).toEqual([
    'watten-zur-schoenen-aussicht.yaml',
    'watten-con.yaml',
    'watten-tirol.yaml',
  ]);
  holds(anyText, (name) => void expect(named(name.repeat(20))).toMatch(/^watten-[a-z\d-]{1,50}\.yaml$/));
});
