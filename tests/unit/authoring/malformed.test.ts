import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { ContentError } from '@/lib/authoring/content-error';
import { loadCourse } from '@/lib/authoring/course';

const OUTLINE = 'course.yaml';
const GERMAN = 'de/lessons/one.mdx';
const ENGLISH = 'en/lessons/one.mdx';
const SCENARIOS = 'scenarios/one.yaml';

const TRICK = 'trick: EA E9 E8 E10, teaches: higher-in-suit';
const TASK = '<WhichCardWins id="first" />';

/** The body starts on line 8. */
const lesson = (body: string): string => `---\ntitle: One\nsummary: The first.\n---\n\n## Heading\n\n${body}\n`;
const inBothLanguages = (body: string): Files => ({ [GERMAN]: lesson(body), [ENGLISH]: lesson(body) });
/** The scenario stands on line 3. */
const scenario = (fields: string): Files => ({ [SCENARIOS]: `# A comment\n\nfirst: { ${fields} }\n` });

type Files = Record<string, string>;

const SOUND: Files = {
  [OUTLINE]: 'opener: opener\nlessons:\n  - { id: one, card: HA }\n',
  'scenarios/a-start.yaml': `opener: { ${TRICK} }\n`,
  ...scenario(TRICK),
  ...inBothLanguages(TASK),
};

let root: string;
beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'watten-content-'));
});
afterEach(() => rmSync(root, { recursive: true }));

function loadWith(changes: Files): ReturnType<typeof loadCourse> {
  for (const [name, text] of Object.entries({ ...SOUND, ...changes })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return loadCourse(root);
}

it('loads sound content', async () => {
  expect((await loadWith({})).lessons).toMatchObject([{ id: 'one', tasks: ['first'] }]);
});

const FAULTS: [fault: string, changes: Files, place: string, cause: RegExp][] = [
  ['a bad card', scenario('trick: EA X9, teaches: higher-in-suit'), `${SCENARIOS}:3`, /X9/],
  ['a card played twice', scenario('trick: EA EA, teaches: higher-in-suit'), `${SCENARIOS}:3`, /Eichel Sau/],
  [
    'an impossible position',
    {
      ...scenario('schlag: O, trumpf: L, seat: 3, hand: LO SO, history: E10 EK LA, teaches: linke-beats-trumpf'),
      ...inBothLanguages('<PlayACard id="first" />'),
    },
    `${SCENARIOS}:3`,
    /5/,
  ],
  ['an unknown field', scenario(`${TRICK}, answer: EA`), `${SCENARIOS}:3`, /answer/],
  ['a Schlag without a Trumpf', scenario(`${TRICK}, schlag: O`), `${SCENARIOS}:3`, /both schlag and trumpf/],
  ['a wrong teaches', scenario('trick: EA E9, teaches: first-linke'), `${SCENARIOS}:3`, /not first-linke/],
  ['broken YAML', { [SCENARIOS]: `first: { ${TRICK} }\nsecond: a: b\n` }, `${SCENARIOS}:2`, /mapping/],
  ['an id twice in a file', { [SCENARIOS]: `first: { ${TRICK} }\n`.repeat(2) }, `${SCENARIOS}:2`, /unique/],
  [
    'an id in two files',
    { 'scenarios/two.yaml': `\nfirst: { ${TRICK} }\n` },
    'scenarios/two.yaml:2',
    /already used at .*one\.yaml:3/,
  ],
  ['an unused scenario', { 'scenarios/two.yaml': `spare: { ${TRICK} }\n` }, 'scenarios/two.yaml:1', /no lesson uses/],
  ['an unknown id', inBothLanguages('<WhichCardWins id="frist" />'), `${GERMAN}:8`, /no scenario "frist"/],
  ['a scenario used twice', inBothLanguages(`${TASK}\n\n${TASK}`), `${GERMAN}:10`, /used twice/],
  ['an unknown flag', { [ENGLISH]: lesson(`${TASK}\n\n<If maxi>Yes</If>`) }, `${ENGLISH}:10`, /"maxi" is no flag/],
  ['an unknown flag in not', { [GERMAN]: lesson('<If not="guter gut">Ja</If>') }, `${GERMAN}:8`, /"gut" is no flag/],
  ['an unknown fact', { [GERMAN]: lesson('Bis <Rule of="ziel" />.') }, `${GERMAN}:8`, /"ziel" is no fact/],
  ['an unknown component', { [GERMAN]: lesson('<Quiz />') }, `${GERMAN}:8`, /no such component/],
  ['a bad card in prose', { [GERMAN]: lesson('<Cards of="HA H1" />') }, `${GERMAN}:8`, /H1/],
  ['an MDX syntax error', { [GERMAN]: lesson(`${TASK}\n\n<Cards of=HA />`) }, `${GERMAN}:10`, /attribute value/],
  ['an unclosed tag', { [GERMAN]: lesson(`${TASK}\n\n<If guter>\n\nText`) }, `${GERMAN}:10`, /closing tag/],
  ['a missing title', { [GERMAN]: `---\nsummary: Kurz.\n---\n\n${TASK}\n` }, `${GERMAN}:1`, /title/],
  ['broken frontmatter', { [GERMAN]: `---\ntitle: Eins\nsummary: a: b\n---\n` }, `${GERMAN}:3`, /mapping/],
  [
    'languages out of step',
    { [ENGLISH]: lesson('Text\n\n<RankCards id="first" />') },
    `${ENGLISH}:10`,
    /where the German lesson has <WhichCardWins/,
  ],
  ['a task missing in English', { [ENGLISH]: lesson('Text') }, `${ENGLISH}:1`, /has nothing where/],
  [
    'a lesson without a file',
    { [OUTLINE]: `${SOUND[OUTLINE]}  - { id: two, card: HK }\n` },
    'de/lessons/two.mdx:1',
    /missing/,
  ],
  ['a step that is no lesson', { [OUTLINE]: `${SOUND[OUTLINE]}path:\n  - { id: two }\n` }, `${OUTLINE}:5`, /"two"/],
  ['a bad emblem', { [OUTLINE]: SOUND[OUTLINE].replace('HA', 'H1') }, `${OUTLINE}:3`, /card/],
  ['a broken outline', { [OUTLINE]: 'opener: opener\nlessons: a: b\n' }, `${OUTLINE}:2`, /mapping/],
];

it.each(FAULTS)('refuses %s with its file and line', async (_, changes, place, cause) => {
  const error = await loadWith(changes).catch((thrown: unknown) => thrown);
  expect(error).toBeInstanceOf(ContentError);
  const [where, ...why] = (error as ContentError).message.split(': ');
  expect(where).toBe(join(root, place));
  expect(why.join(': ')).toMatch(cause);
});
