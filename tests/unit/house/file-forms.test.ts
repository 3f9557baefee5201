import { expect, test } from 'vitest';
import { settingOf } from '@/lib/engine';
import { fixture, setOf } from './file-examples';

const typed = fixture('typed.yaml').toString();
const clean = setOf(typed);
const inCodePage = (text, codes) => Buffer.from([...text].map((char) => codes[char] ?? char.charCodeAt(0)));
const windows = (text) => inCodePage(text, { '„': 0x84, '“': 0x93, '€': 0x80 });

test.each(
  Object.entries({
    'a BOM and CRLF': `\ufeff${typed.replaceAll('\n', '\r\n')}`,
    'CR alone': typed.replaceAll('\n', '\r'),
    'UTF-16': Buffer.from(`\ufeff${typed}`, 'utf16le'),
    'UTF-16 without a BOM': Buffer.from(typed, 'utf16le'),
    'big-endian UTF-16': Buffer.from(`\ufeff${typed}`, 'utf16le').swap16(),
    'Windows-1252': windows(typed),
    'Mac Roman': inCodePage(typed, { ü: 0x9f, ö: 0x9a, ß: 0xa7, '„': 0xe3, '“': 0xd2, '€': 0xdb }),
    'decomposed umlauts': typed.normalize('NFD'),
    'non-breaking spaces': typed.replaceAll(' ', '\u00a0'),
    tabs: typed.replaceAll('  ', '\t').replaceAll(': ', ':\t'),
    'keys in capitals': typed.replace(/\w+:/g, (key) => key.toUpperCase()),
    'no space after the colon': typed.replace(/^(\s*\w+): /gm, '$1:'),
    'equals signs': typed.replace(/^(\s*\w+): /gm, '$1 = '),
    'Word’s dashes': typed.replaceAll('  - ', '  – '),
    'typographic quotes': typed.replace(/^([ -]*\w+): ([^[{\n]+)$/gm, '$1: „$2“'),
    'everything indented': typed.replace(/^/gm, '   '),
    'document marks': `---\n${typed}---\n`,
    'a code fence': `\`\`\`yaml\n${typed}\`\`\`\n`,
    comments: typed.replaceAll('\n', '  # so ist es\n'),
    'comments after one space': typed.replaceAll('\n', ' # so ist es\n'),
    'comments without a space': typed.replaceAll('\n', '   #so ist es\n'),
    'a dotted key': typed.replace('bidding:\n  max', 'bidding.max'),
  }),
)('a file with %s reads like the clean one', (_, content) => expect(setOf(content)).toEqual(clean));

test.each([
  ['target: 13 # so ist es', 'target', 13],
  ['target: 13 #so ist es', 'target', 13],
  ['guter: JA', 'guter', true],
  ['streng: "no"', 'streng', false],
  ['target: „18“', 'target', 18],
  ['target: 13 Punkte', 'target', 13],
  ['target: 015', 'target', 15],
  ['kritische: Max; Belle; Soacher', 'kritische', ['HK', 'S7', 'E7']],
  ['kritische: der Maxi, der Weli und der Spitz', 'kritische', ['HK', 'S6', 'E7']],
  ['kritische: hk s7 Gras Sau Eichel-Siebener', 'kritische', ['HK', 'S7', 'LA', 'E7']],
  ['kritische: [Schell VII; „L10“]', 'kritische', ['S7', 'L10']],
  ['kritische:\n-HK\n• S7', 'kritische', ['HK', 'S7']],
  ['kritische: Papa\nnames: { maxi: der Papa }', 'kritische', ['HK']],
  ['kritische: Keine', 'kritische', []],
  ['follow:\n  may_keep: der Gute, Rechte', 'follow.mayKeep', ['guter', 'rechte']],
  ['bidding: { max: keine }', 'bidding.max', 'none'],
  ['gespannt: { effect: Hold or go }', 'gespannt.effect', 'hold-or-go'],
  ['Schönere: ja', 'schoenere', true],
  ['base: Südtirol blind', 'target', 18],
  ['guter: &so ja\nmaschine: *so', 'maschine', true],
  ['{\n\t„target“: „13“, // kurz\n\t“guter”: true,\n}', 'target', 13],
])('%j sets %s', (content, key, value) => expect(settingOf(setOf(content).rules, key)).toEqual(value));

const TEXTS = [
  '1860',
  '007',
  '1.50',
  'no',
  'Achtung: Wer zu spät kommt, gibt.',
  '**Wichtig:** Der Geber mischt.',
  '*Nie* in den Stock schauen',
  '"Schönere" gibt es nicht.',
  "'s Wirtshaus",
  '„Maxi“ sticht „Belli“',
  'Tisch #3',
  'Tisch # 3 bleibt frei',
  'Bilder unter #stammtisch teilen',
  '#1 im Tal',
  '&Söhne am Eck',
  '&Co',
  '!!Achtung',
  '! Achtung',
  '- 1 Punkt',
  '%-Regel',
  '> 3 Punkte',
  '[Entwurf] Regeln',
  '{Name} zahlt',
  '@Sepp & Co: 50 %',
  '<script>alert(1)</script>',
  'Siehe https://example.org/#regeln',
];

test.each(TEXTS)('%s stays as it is typed', (text) => {
  const set = setOf(`name: ${text}\nclauses:\n  - ${text}\n  - text: ${text}\n    replaces: deuten\ntarget: 13`);
  expect(set).toMatchObject({ name: text, clauses: [{ text }, { text, replaces: 'deuten' }], decided: ['target'] });
});

test.each([
  ['clauses:\n  1. Erst mischen.\n  2. Dann geben.', ['Erst mischen.', 'Dann geben.']],
  ['clauses:\n- Merke: erst mischen,\n  dann geben.', ['Merke: erst mischen, dann geben.']],
  ['clauses:\n  - |\n    Es gilt:\n    - a=1 # eins\n', ['Es gilt:\n- a=1 # eins']],
  ['clauses:\n  - { text: Wer gibt, mischt auch., replaces: streng }', ['Wer gibt, mischt auch.']],
  ['clauses: Erst mischen, dann geben.', ['Erst mischen, dann geben.']],
  ['clauses:\n  - "Text: frei"', ['Text: frei']],
  ['kritische:\n  - "HK"\nclauses:\n  - "text": frei', ['frei']],
  ['name: &n Wirt\nclauses:\n  - *n', ['Wirt']],
  ['clauses:\n  - "a\\e\\0b"', ['ab']],
  ['clauses:\n  - # 3 gibt', ['# 3 gibt']],
  ['clauses:\n  - Ein # heißt Nummer. # seit 2019\n  - # noch offen', ['Ein # heißt Nummer.']],
  ['clauses: keine', []],
])('the clauses of %j', (content, texts) => expect(setOf(content).clauses.map(({ text }) => text)).toEqual(texts));

test('a single umlaut in English prose is still UTF-8', () =>
  expect(
    setOf('name: Bär\nclauses:\n  - There are too many entries for the sheet, and the link holds them all.').name,
  ).toBe('Bär'));

test('a comment may follow a local name', () =>
  expect(setOf('names:\n  laub: Gras #bairisch').names).toEqual({ laub: 'Gras' }));

test('a JSON number is a name as it is written', () => expect(setOf('{"name": 1.50}').name).toBe('1.50'));

test('a date may be German', () => expect(setOf('date: 8.11.2026').date).toBe('2026-11-08'));

test('no penalties are not the default ones', () => {
  expect(setOf('penalties: keine').penalties).toEqual([]);
  expect(setOf('base: tirol').penalties).toBeNull();
});
