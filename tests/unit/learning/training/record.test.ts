import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { THEMES, areaOf } from '@/lib/learning/puzzles/puzzle';
import { openEnvelope } from '@/lib/storage/store';
import { numbersOf } from '@/lib/learning/training/rating-chart';
import { wishFor } from '@/lib/learning/training/drill';
import { tallyOf } from '@/lib/learning/training/strengths';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { TRAINING, dueReviews } from '@/lib/learning/training/training';

const DAY = 24 * 60 * 60 * 1000;
const attempt = (more) => ({
  at: DAY,
  puzzle: 'p',
  theme: 'trick',
  difficulty: 1500,
  idea: 'first-linke',
  right: true,
  hinted: false,
  setting: 'drill',
  ...more,
});
const after = (...attempts) => attempts.map(attempt).reduce(withAttempt, TRAINING.empty);
const many = (count, more) =>
  Array.from({ length: count }, (_, index) => ({ at: index * 1000, puzzle: `p${index}`, ...more(index) }));

describe('the rating', () => {
  it('is kept apart for rules and for bidding', () => {
    const { ratings } = after({}, { theme: 'hold', right: false });
    expect(ratings.rules.rating).toBeGreaterThan(1600);
    expect(ratings.play.rating).toBeLessThan(1400);
  });

  it.each([{ hinted: true }, { setting: 'review' }, { setting: 'replay' }, { setting: 'timed' }])(
    'ignores %o',
    (more) => {
      expect(after(more).ratings).toEqual(TRAINING.empty.ratings);
    },
  );
});

describe('the chart', () => {
  const chartOf = (count) => after(...many(count, (index) => ({ right: index % 3 > 0 }))).ratings.rules;
  const timesOf = ({ history }) => history.map(([at]) => at / 1000);

  it.each([5, 200, 201, 1000, 3333])('covers %i puzzles evenly, and knows which each point is from', (count) => {
    const chart = chartOf(count);
    const numbers = numbersOf(chart);
    expect(numbers).toEqual(timesOf(chart));
    expect([numbers[0], numbers.at(-1)]).toEqual([0, count - 1]);
    expect(numbers.length).toBeLessThanOrEqual(201);
    const gaps = numbers.slice(1).map((number, index) => number - numbers[index]);
    expect(Math.max(...gaps)).toBeLessThanOrEqual(Math.ceil(count / 100));
  });

  it.each([200, 201, 640, 1000, 4321])('of version 1 with %i puzzles keeps every point, at its true place', (count) => {
    let history = [];
    for (let number = 0; number < count; number++) {
      history.push([number * 1000, 1500]);
      if (history.length > 200) history = history.filter((_, index) => index % 2 === 0 || index > 100);
    }
    const { ratings } = TRAINING.empty;
    const old = { ...TRAINING.empty, ratings: { ...ratings, rules: { ...ratings.rules, count, history } } };
    const { data } = openEnvelope(TRAINING, { version: 1, data: old });
    expect(data).toMatchObject(old);
    expect(numbersOf(data.ratings.rules)).toEqual(timesOf({ history }));
    const later = withAttempt(data, attempt({ at: count * 1000 })).ratings.rules;
    expect(numbersOf(later)).toEqual(timesOf(later));
  });
});

describe('reviews', () => {
  it('bring a miss back after minutes, then after ever more days, until it is learnt', () => {
    let training = after({ right: false, link: 'L' });
    expect(dueReviews(training, THEMES, DAY)).toEqual([]);
    expect(dueReviews(training, THEMES, DAY + 600_000)).toMatchObject([
      { theme: 'trick', idea: 'first-linke', link: 'L' },
    ]);
    const gaps = [];
    while (training.reviews.length > 0 && gaps.length < 30) {
      const { due, last_review } = training.reviews[0].memory;
      gaps.push(due - last_review);
      training = withAttempt(training, attempt({ at: due, setting: 'review' }));
    }
    expect(training.reviews).toEqual([]);
    expect(gaps).toEqual(gaps.toSorted((a, b) => a - b));
    expect(gaps.at(-1)).toBeGreaterThan(20 * DAY);
  });

  it('are not cleared by replaying the old cards, nor due under rules without their theme', () => {
    const training = after({ right: false }, { at: 2 * DAY, setting: 'replay' });
    expect(dueReviews(training, THEMES, 2 * DAY)).toHaveLength(1);
    expect(dueReviews(training, ['hold'], 2 * DAY)).toEqual([]);
  });

  it('survive a clock that was set back', () => {
    expect(after({ right: false, at: 9 * DAY }, { right: false }).reviews).toHaveLength(1);
  });
});

describe('the summary', () => {
  it('stays valid and does not grow with the attempts', () => {
    const of = (count) =>
      after(...many(count, (index) => ({ theme: THEMES[index % THEMES.length], right: index % 5 > 0 })));
    const [small, large] = [of(1000), of(5000)];
    expect(TRAINING.schema.parse(large)).toEqual(large);
    expect(JSON.stringify(large).length).toBeLessThan(JSON.stringify(small).length * 1.5);
    expect(large.ratings.rules.history[0][0]).toBe(0);
  });

  it('opens whole from version 2', () => {
    const frozen = JSON.parse(readFileSync('tests/fixtures/formats/training-2.json', 'utf8'));
    expect(openEnvelope(TRAINING, frozen)).toEqual({ data: frozen.data });
  });

  it('tells a right answer after a hint from a miss', () => {
    const { themes } = after({ hinted: true }, { hinted: true, right: false }, {});
    expect(tallyOf(themes.trick)).toMatchObject({ right: 1, hinted: 1, total: 3 });
  });

  it('names a habit only on enough data', () => {
    const missedRaises = (count) =>
      tallyOf(after(...many(count, () => ({ theme: 'bluff', idea: 'raise', right: false }))).bids.raise);
    expect([missedRaises(7).verdict, missedRaises(8).verdict]).toEqual(['unknown', 'weak']);
  });
});

describe('drills', () => {
  const moment = (more) => ({
    training: TRAINING.empty,
    offered: THEMES,
    level: 'normal',
    run: 0,
    previous: null,
    now: 0,
    day: '2026-12-24',
    ...more,
  });
  const wishes = (drill, more) =>
    Array.from({ length: 600 }, (_, seed) => wishFor(drill, moment(more), seededRandom(seed)));

  it('aim at what the player gets wrong', () => {
    const training = after(...many(40, (index) => (index % 2 ? { theme: 'order', right: false } : {})));
    const count = (theme) => wishes('mixed', { training }).filter((wish) => wish.theme === theme).length;
    expect(count('order')).toBeGreaterThan(2 * count('trick'));
  });

  it('keep to their themes and level', () => {
    expect(
      wishes('bidding', { level: 'harder' }).every(
        ({ theme, difficulty }) => areaOf(theme) === 'bidding' && difficulty === 1800,
      ),
    ).toBe(true);
    expect(wishes('deduce', { offered: ['trick'] })[0]).toBeNull();
    expect(wishes('review')[0]).toBeNull();
  });

  it('mix whole games in, but not at the start and not into a streak', () => {
    const hasGame = (drill, more) => wishes(drill, more).some(({ theme }) => theme === 'whole-game');
    const later = { previous: 'hold', run: 9 };
    expect([hasGame('bidding', later), hasGame('whole-game')]).toEqual([true, true]);
    expect([hasGame('bidding'), hasGame('streak', later)]).toEqual([false, false]);
  });

  it('give everyone the same puzzle of the day, and a streak that gets harder', () => {
    expect(
      new Set(
        [...wishes('daily'), ...wishes('daily', { training: after({}), level: 'easier' })].map((wish) =>
          JSON.stringify(wish),
        ),
      ).size,
    ).toBe(1);
    expect(wishes('streak', { run: 9 })[0].difficulty).toBeGreaterThan(wishes('streak')[0].difficulty);
  });
});
