import { expect, it } from 'vitest';
import { blankCostsOf, errorsAmong, mergeCosts, withErrors } from '@/lib/play/review/error-costs';
import { costIn, costliestHabit, isComplete, trackedPartien, trendOf } from '@/lib/play/review/improvement';
import { upToGame } from '@/lib/play/review/replay';
import { costsOf, shortPartie } from './examples';

const record = shortPartie({ startedAt: 50 });
const error = { habit: 'wrong-go', cost: 0.3, moment: 5 };

it('names the habit behind each error, and leaves out what was good', () => {
  const judged = (about, option, { history = [], win = 0.5 } = {}) => ({
    about,
    moment: 1,
    position: { history },
    advice: { win },
    option: { grade: 'mistake', cost: 0.03, ...option },
  });
  const errors = errorsAmong([
    judged('card', {}, { history: ['HK', 'H7', '2:raise', '3:hold', 'HU', 'HO'] }),
    judged('card', {}, { history: ['HK'] }),
    judged('card', { grade: 'fine' }),
    judged('trumpf'),
    judged('stake', { error: 'wrong-raise' }),
    judged('stake', { error: 'wrong-raise' }, { win: 0.1 }),
    judged('stake', { error: 'wrong-hold' }, { win: 0.1 }),
  ]);
  expect(errors.map(({ habit }) => habit).join(' ')).toBe('lead follow announce wrong-raise wrong-bluff wrong-hold');
  const partie = { games: [errors, errors.slice(0, 1)] };
  expect(costIn(partie, 'bidding')).toBeCloseTo(0.09);
  expect(costIn(partie, 'cards')).toBeCloseTo(0.12);
});

it('joins the games that two devices went through, and counts none twice', () => {
  const here = withErrors([], record, (game) => (game === 0 ? [error] : undefined));
  const there = withErrors([costsOf(99), costsOf(2)], record, (game) => (game === 1 ? [] : undefined));
  const merged = mergeCosts(here, there);
  expect(merged).toEqual([costsOf(2), { ...blankCostsOf(record), games: [[error], []] }, costsOf(99)]);
  expect(mergeCosts(merged, there)).toEqual(merged);
});

it('tracks finished Partien, reviewed or not, and reviewed ones that were deleted', () => {
  const leftOut = [upToGame(shortPartie({ startedAt: 60 }), 0), shortPartie({ startedAt: 70, hidden: {} })];
  const tracked = trackedPartien([costsOf(2), { ...costsOf(3), games: [null] }], [record, ...leftOut]);
  expect(tracked.map((each) => [each.startedAt, isComplete(each), each.record])).toEqual([
    [2, true, undefined],
    [50, false, record],
  ]);
  const many = Array.from({ length: 40 }, (_, at) => costsOf(at));
  expect(trackedPartien(many, [])).toEqual(many.slice(10));
});

it.each([
  [[0.4, 0.3, 0.2, 0.1, 0], 'too-few'],
  [[0.3, 0.34, 0.28, 0.1, 0.12, 0.05], 'better'],
  [[0.1, 0.12, 0.05, 0.3, 0.34, 0.28], 'worse'],
  [[0.5, 0.05, 0.3, 0.02, 0.4, 0.1], 'unclear'],
  [[0, 0, 0, 0, 0, 0], 'unclear'],
])('calls the trend of %j %s', (costs, verdict) => expect(trendOf(costs).verdict).toBe(verdict));

it('finds the habit that costs most in all, not the worst single error or one that was shed', () => {
  const partien = [
    costsOf(0, ['wrong-go', 0.9]),
    ...Array.from({ length: 8 }, (_, at) => costsOf(at + 1, ['wrong-hold', 0.04])),
    { ...costsOf(10, ['lead', 0.15], ['wrong-hold', 0.01], ['wrong-hold', 0.03]), record },
  ];
  expect(costliestHabit(partien)).toEqual({
    habit: 'wrong-hold',
    partien: 5,
    times: 6,
    perPartie: expect.closeTo(0.04),
    example: { record, game: 0, moment: 2 },
  });
  expect(costliestHabit([costsOf(1)])).toBeNull();
});
