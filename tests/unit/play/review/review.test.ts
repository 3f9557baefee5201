import { describe, expect, it } from 'vitest';
import { advise } from '@/lib/coach';
import { statusOf } from '@/lib/play/analysis/status';
import { seededRandom } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { balanceOf, isError } from '@/lib/play/review/skill-and-luck';
import { chancesToRaiseOf, decisionsOf, missedRaiseAmong } from '@/lib/play/review/decisions';
import { attemptFrom, isMistake } from '@/lib/play/review/mistakes';
import { replaysOf } from '@/lib/play/review/replay';
import { briefOf } from '@/lib/scenarios';
import { readLink } from '@/lib/storage/link';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { TRAINING } from '@/lib/learning/training/training';
import { refusalOf } from '../../engine/examples';
import { playPartie } from '../practice/self-play';
import { SURE, THREE_TRICKS, recordOf, reviewOf } from './examples';

const bidsIn = ({ decisions }) => decisions.filter(({ about }) => about === 'stake');

describe('a sure win', () => {
  it('that was never raised is one error, though the game was won', () => {
    const shares = [];
    const review = reviewOf(recordOf(`schlag:8 trumpf:L ${THREE_TRICKS}`), 0, (share) => shares.push(share));
    expect(bidsIn(review)).toMatchObject([{ counts: true, option: { error: 'missed-raise' } }]);
    expect(review.chances.slice(0, 4)).toEqual([null, null, null, expect.closeTo(1, 1)]);
    const { skill, luck, errors } = balanceOf([review]);
    expect([errors, skill]).toEqual([1, -bidsIn(review)[0].option.cost]);
    expect(review.partieChance.before + skill + luck).toBeCloseTo(review.partieChance.after);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  const raisedLater = (calls) => recordOf(`schlag:8 trumpf:L ${THREE_TRICKS.replace('E7', `${calls} E7`)}`);

  it.each(['0:raise 1:hold', '2:raise 1:hold'])('has no chance to raise left out if %s follows later', (calls) => {
    expect(chancesToRaiseOf(replaysOf(raisedLater(calls))[0])).toEqual([]);
  });

  it('is no missed raise if both teams raise later', () => {
    expect(bidsIn(reviewOf(raisedLater('1:raise 0:hold 0:raise 1:hold'))).filter(isError)).toEqual([]);
  });

  it('that was given up is a blunder, and joins the reviews without touching any rating or share', () => {
    const [decision] = bidsIn(reviewOf(recordOf('schlag:8 trumpf:L 1:raise 0:go')));
    expect(decision.option).toMatchObject({ grade: 'blunder', error: 'wrong-go' });
    expect(isMistake(decision)).toBe(true);
    const attempt = attemptFrom(decision, 'stubborn', 1000);
    expect(withAttempt(TRAINING.empty, attempt)).toEqual({
      ...TRAINING.empty,
      seen: [attempt.puzzle],
      reviews: [expect.objectContaining({ theme: 'hold', link: attempt.link })],
    });
  });
});

it('counts a missed raise only if the last chance still spoke for one', () => {
  const chance = (moment, cost, best, win) => ({
    moment,
    option: { cost, error: best.includes('stay') ? undefined : 'missed-raise' },
    advice: { best, win },
  });
  const early = chance(3, 0.03, ['raise'], 0.8);
  expect(missedRaiseAmong([early, chance(7, 0.01, ['raise'], 0.7)])).toMatchObject({ moment: 3, counts: true });
  expect(missedRaiseAmong([early, chance(7, 0, ['stay', 'raise'], 1)])).toMatchObject({ moment: 3, counts: true });
  expect(missedRaiseAmong([early, chance(7, 0, ['stay'], 0.2)])).toMatchObject({ moment: 3, counts: false });
  expect(missedRaiseAmong([chance(7, 0, ['stay'], 0.2)])).toBeUndefined();
});

it('grades and charts the same, wherever the unseen cards lay', () => {
  const line = 'schlag:8 trumpf:L E8 H7 SU S10 1:raise 0:hold 0:raise 1:go';
  const other = [SURE[0], 'H7 LK SA LO H8', 'HU H9 SU E9 L7', 'HO EO S10 L8 LU'];
  expect(reviewOf(recordOf(line, { hands: other }))).toEqual(reviewOf(recordOf(line)));
});

it('copes with a partner whose signs were false', () => {
  const review = reviewOf(recordOf('schlag:8 trumpf:L 2:signs:3:HK HK H7 1:raise 0:go'));
  expect(review.decisions).not.toEqual([]);
  expect(review.decisions.map(({ position }) => position.signs).filter(Boolean)).toEqual([]);
});

it('refuses an unfinished game', () => {
  expect(refusalOf(() => reviewOf(recordOf('schlag:8 trumpf:L HK')))).toBe('game-not-over');
});

it.each(['bayern', 'suedtirol-blind', 'ladinisch'])(
  'under %s, the coach weighs every decision, which opens as a puzzle and in the analysis',
  (preset) => {
    const { record } = playPartie(PRESETS[preset], { strength: 'beginner', style: 'stubborn' }, seededRandom(3));
    const decisions = replaysOf(record)
      .slice(0, 2)
      .flatMap((replay) => [...decisionsOf(replay), ...chancesToRaiseOf(replay)]);
    expect(decisions.length).toBeGreaterThan(2);
    expect(decisions.some(({ about }) => about === 'schlag')).toBe(preset !== 'ladinisch');
    for (const decision of decisions) {
      const advice = advise(decision.position, { about: decision.about, quick: true });
      expect(advice.options.map(({ action }) => action)).toContain(decision.action);
      const { data } = readLink(PUZZLE_LINK, attemptFrom({ ...decision, advice }, 'stubborn', 0).link);
      expect(briefOf(data.task).evaluation.question).toMatchObject({ options: { about: decision.about } });
      const status = statusOf(data.task.position);
      expect(status.topics ?? [status.topic]).toContain(decision.about);
    }
  },
);
