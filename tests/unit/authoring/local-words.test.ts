import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { PRESETS } from '@/lib/house/settings/presets';
import { compileLesson } from '@/lib/authoring/lesson-file';
import { LOCALES } from '@/lib/language';
import { readLesson } from './reading';
import { course } from './course';

const folder = mkdtempSync(join(tmpdir(), 'watten-words-'));
afterAll(() => rmSync(folder, { recursive: true }));

it.each([
  ['de', 'Dann [gib lieber].', /\[gib lieber\] is no token/],
  ['de', 'Das sticht [rechte:akk].', /\[rechte:akk\] is no token/],
  ['de', 'Das sticht [rechte:acc nie.', /is no token/],
  ['de', 'Und <HouseNote of="target ziel" />', /"ziel" is no setting/],
])('refuses in %s: %s', async (locale, text, cause) => {
  const file = join(folder, 'one.mdx');
  writeFileSync(file, `---\ntitle: One\nsummary: The first.\n---\n\nDer Herz-Ober ist gut.\n${text}\n`);
  const { message } = await compileLesson(file, locale).catch((fault) => fault);
  expect(message).toMatch(cause);
  expect(message).toContain('one.mdx:7');
});

const NAMES = {
  herz: 'Rot',
  schell: 'Schellen',
  eichel: 'Kreuz',
  laub: 'Gras',
  sau: 'Ass',
  kritische: 'die Schönen',
  maxi: 'Max',
  belli: 'Belle',
  spitz: 'Soacher',
  weli: 'Welli',
  rechte: 'der Haube',
  linke: 'Blinde',
  guter: 'Guate',
  ausschaffen: 'bieten',
  annehmen: 'halten',
  aufgeben: 'gehen',
  gespannt: 'gestrichen',
};
const STANDARD =
  /(?<![„“])\b(Herz|Schell|Eichel|Laub|Sau|Kritischen?|Maxi|Belli|Spitz|Weli|Rechten?|Linken?|Guter|[Aa]usschaff\w+|[Aa]nnehmen|[Aa]ufgeben|[Gg]espannt\w*)\b/g;

const { lessons } = course;

it.each(lessons)('$id keeps no standard word that the club renamed', (lesson) => {
  const readings = LOCALES.flatMap((locale) =>
    Object.values(PRESETS).map((rules) => readLesson(lesson, locale, rules, NAMES).prose),
  );
  expect(readings.join('\n').match(STANDARD)).toBeNull();
});
