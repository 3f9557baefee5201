import { expect, test } from 'vitest';
import { advise } from '@/lib/coach';
import { ANALYSIS_LINK } from '@/lib/play/analysis/entered-position';
import { statusOf } from '@/lib/play/analysis/status';
import { PRESETS } from '@/lib/house/settings/presets';
import { puzzleId } from '@/lib/learning/puzzles/id';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { analysisOf } from '@/lib/play/analysis/from-puzzle';
import { briefOf, evaluate, taskOf } from '@/lib/scenarios';
import { readLink, writeLink } from '@/lib/storage/link';
import { refusalOf } from '../../engine/examples';
import { specOf } from '../../scenarios/examples';

const task = (kind, fields, preset = 'standard') => taskOf(specOf(kind, fields), PRESETS[preset]);
const puzzle = (each) => ({ id: puzzleId(each), theme: 'raise', difficulty: 1500, task: each });
const reread = (data) => readLink(PUZZLE_LINK, writeLink(PUZZLE_LINK, data));
const hand = 'HK HO L8 E8 S9';
const UNNAMED = { schlag: undefined, trumpf: undefined };
const RAISE = task('ShouldYouRaise', { hand, opponent: 'timid', signs: { cards: ['LO'], linke: 1 } });
const TRICK = task('WhichCardWins', { trick: 'EA LA HO E9', leader: 1 });
const BLIND = { ...UNNAMED, seat: 1, hand: 'HA HK HO HU', history: 'EA L7 EK E9', winners: [1] };

test.each([
  task('FindCard', { cards: 'LO HA', find: 'rechte' }),
  TRICK,
  task('RankCards', { cards: hand }),
  task('PlayACard', { hand, goal: 'legal' }),
  task('IsGespannt', { score: [9, 2] }),
  task('WhatIsWritten', { history: '0:raise 1:hold', winner: 1 }),
])('a task on the rules survives its link, and offers no analysis (%#)', (each) => {
  expect(reread(puzzle(each))).toEqual({ data: puzzle(each) });
  expect(analysisOf({ ...puzzle(each), theme: 'legal' })).toBeNull();
});

test.each([
  ['playing', task('PlayACard', { hand, goal: 'best' })],
  ['announcing', task('WhatToAnnounce', { ...UNNAMED, hand, about: 'schlag' })],
  ['playing', task('Deduce', { ...BLIND, ask: 'trumpf' }, 'suedtirol-blind')],
  ['playing', RAISE],
  ['playing', task('HoldOrGo', { hand, history: '1:raise' })],
  ['playing', { ...task('TwoScores', { hand }), otherScore: [8, 2] }],
])('a task survives its link, and the analysis finds it %s (%#)', (is, each) => {
  expect(reread(puzzle(each))).toEqual({ data: puzzle(each) });
  const { data } = readLink(ANALYSIS_LINK, writeLink(ANALYSIS_LINK, analysisOf(puzzle(each))));
  expect(statusOf(data.position).is).toBe(is);
});

test('the analysis keeps the opponent', () => {
  expect(analysisOf(puzzle(RAISE))).toEqual({ position: RAISE.position, opponent: 'timid' });
});

test.each([
  { theme: 'chess' },
  { id: '<b>' },
  { task: { ...RAISE, kind: 'Other' } },
  { task: { ...TRICK, cards: ['X1'] } },
])('a link of the wrong shape is damaged (%#)', (change) =>
  expect(reread({ ...puzzle(RAISE), ...change })).toEqual({ fault: 'damaged' }),
);

test.each([
  [{ ...TRICK, cards: ['EA', 'EA'] }, 'card-twice'],
  [{ ...TRICK, plain: true }, 'announcement-missing'],
  [{ ...RAISE, kind: 'HoldOrGo' }, 'no-offer'],
  [{ ...RAISE, position: { ...RAISE.position, score: [11, 0] } }, 'score-out-of-range'],
])('an impossible task opens, and is refused with its cause (%#)', (each, code) => {
  expect(refusalOf(() => briefOf(reread(puzzle(each)).data.task))).toBe(code);
});

test('an old puzzle, whose answer was to raise at once, opens and says that both calls are fine', async () => {
  const old = task('ShouldYouRaise', { hand: 'HK S7 LO HO H8', opponent: 'stubborn' });
  const askCoach = async ({ position, options }) => advise(position, options);
  const { judge } = await evaluate(briefOf(reread(puzzle(old)).data.task), askCoach, new AbortController().signal);
  expect(judge(['stay'])).toMatchObject({ right: true });
  expect(judge(['raise'])).toMatchObject({ right: true, summary: [{ key: 'coach.verdict.either' }] });
});
