import { IntlMessageFormat } from 'intl-messageformat';
import { beforeAll, expect, test } from 'vitest';
import { advise, loadTablesFor } from '@/lib/coach';
import { parseCards, parseMoves, rankingOf, seated, seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { LOCALES, createSpeaker, linesOf, tellAdvice } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { generatePuzzle } from '@/lib/learning/puzzles/generate';
import { reseated } from '@/lib/play/analysis/refit-moves';
import { NEW_GAME, nextTrick, tapCard } from '@/lib/play/referee/dispute';
import { rulingOn } from '@/lib/play/referee/ruling';
import { decisionsOf } from '@/lib/play/review/decisions';
import { narrate } from '@/lib/play/review/narration';
import { replaysOf } from '@/lib/play/review/replay';
import { briefOf } from '@/lib/scenarios';
import { auditedPartien } from './practice/audit';
import { playPartie } from './practice/self-play';

const rules = seated(PRESETS.tirol, 2);
const FOR_FOUR =
  /partner|\b(ihr|euch|eu[er]\w+|teams?|links|rechts|gegnern|die anderen|die gegner|faustregel\w*|opponents|your side|thumb)\b/i;

beforeAll(() => loadTablesFor(rules));

test('bots play whole Partien under random rules, and every score adds up', () => {
  expect([...auditedPartien(12, 2, 4)].map((record) => record.rules.players)).toEqual(Array(12).fill(2));
});

test('a Partie is told and judged without a word of partners', () => {
  const { record } = playPartie(rules, { strength: 'beginner', style: 'stubborn' }, seededRandom(1));
  const lines = replaysOf(record).flatMap((replay) => [
    ...replay.steps.flatMap((_, index) => narrate(replay, index + 1)),
    ...decisionsOf(replay).flatMap(({ position, about, action }) =>
      linesOf(tellAdvice(advise(position, { about, quick: true }), action)),
    ),
  ]);
  expect(lines.length).toBeGreaterThan(100);
  for (const locale of LOCALES) {
    const faultsFor = (players) => {
      const { say } = createSpeaker(locale, messagesFor(locale), {}, players);
      return lines.map((each) => say(each)).filter((sentence) => FOR_FOUR.test(sentence));
    };
    expect(faultsFor(2)).toEqual([]);
    expect(faultsFor(4)).not.toEqual([]);
  }
});

const flat = (nodes) =>
  nodes.flatMap((node) => [node, ...Object.values(node.options ?? {}).flatMap(({ value }) => flat(value))]);

test.each(LOCALES)('in %s, each message for two needs no more values than the one that it replaces', (locale) => {
  const all = messagesFor(locale);
  const partsOf = (text, isWording) =>
    flat(new IntlMessageFormat(text, locale, undefined, { ignoreTag: true }).getAst())
      .filter(({ type, value }) => value && (type === 0) === isWording)
      .map(({ value }) => value);
  const strays = Object.entries(messagesFor(locale, ['two'])).filter(([key, text]) => {
    const given = partsOf(all[key.replace('two.', '')], false);
    return FOR_FOUR.test(partsOf(text, true).join(' ')) || partsOf(text, false).some((name) => !given.includes(name));
  });
  expect(strays).toEqual([]);
});

test('puzzles are dealt for two', () => {
  const [trick, hold] = ['trick', 'hold'].map((theme) => finish(generatePuzzle({ rules, theme, seed: 1 })).task);
  expect(briefOf(trick).input.options).toHaveLength(2);
  expect(hold).toMatchObject({ kind: 'HoldOrGo', position: { rules: { players: 2 } } });
  expect(finish(generatePuzzle({ rules, theme: 'signs', seed: 1 }))).toBeNull();
});

test('the analysis takes the dealt hand and the side to a table of two', () => {
  const entered = {
    rules: PRESETS.tirol,
    schlag: 'O',
    trumpf: 'L',
    seat: 3,
    score: [2, 4],
    signs: { cards: [], linke: 1 },
  };
  const position = { ...entered, hand: parseCards('HK LA H8 H9'), history: parseMoves('EA E8 E9 SO') };
  expect(reseated(position, 2)).toEqual({
    ...entered,
    rules,
    seat: 1,
    hand: parseCards('HK LA H8 H9 SO'),
    history: [],
    signs: undefined,
  });
});

test('the referee knows when a trick of three is full, and who leads the next', () => {
  const start = { ...NEW_GAME, schlag: 'O', trumpf: 'L', players: 3, leader: 2 };
  const dispute = parseCards('HA H9 L8').reduce((each, card) => tapCard(PRESETS.standard, each, card), start);
  expect(rulingOn(rankingOf(PRESETS.standard, start), dispute).winner.key).toBe('task.trick.card-wins');
  expect(nextTrick(PRESETS.standard, dispute)).toMatchObject({ leader: 1, players: 3 });
  expect(tapCard(PRESETS.standard, dispute, 'EA').cards).toEqual(['EA']);
});
