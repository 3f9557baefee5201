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

/** The player takes two tricks, and is then last to play with the Spitz in hand. */
const SLOW = ['HK S7 E7 S9 E9', SURE[1], 'HU EU SU H9 LA', SURE[3]];
const TO_THE_FOURTH = 'schlag:8 trumpf:L HK H7 HU HO S7 E10 EU EO S9 SA SU S10 SO H9 EK';

describe('a sure win', () => {
  it('that was never raised is one bidding error, though the game was won', () => {
    const shares = [];
    const review = reviewOf(recordOf(`${TO_THE_FOURTH} E9 H10 LA L9 E7`, { hands: SLOW }), 0, (share) =>
      shares.push(share),
    );
    expect(bidsIn(review)).toMatchObject([{ option: { error: 'missed-raise' } }]);
    expect(review.chances.slice(0, 4)).toEqual([null, null, null, expect.closeTo(1, 1)]);
    const { skill, luck, errors } = balanceOf([review]);
    const costs = review.decisions.filter(isError).map(({ option }) => option.cost);
    expect([errors, skill]).toEqual([costs.length, -costs.reduce((sum, cost) => sum + cost)]);
    expect(review.partieChance.before + skill + luck).toBeCloseTo(review.partieChance.after);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
    expect(shares.at(-1)).toBeLessThanOrEqual(1);
  });

  const raisedLater = (calls) => recordOf(`schlag:8 trumpf:L ${THREE_TRICKS.replace('E7', `${calls} E7`)}`);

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

it('tells a raise that came too early from a moment missed', () => {
  const review = reviewOf(recordOf(`${TO_THE_FOURTH} 0:raise 1:go`, { hands: SLOW, style: 'solid' }));
  expect(bidsIn(review).at(-1).option.error).toBe('early-raise');
});

it('counts only the costliest of the moments missed', () => {
  const chance = (moment, cost, error) => ({ moment, option: { cost, error } });
  expect(missedRaiseAmong([chance(3, 0.01, 'missed-raise'), chance(7, 0.03, 'missed-raise')]).moment).toBe(7);
  expect(missedRaiseAmong([chance(7, 0)])).toBeUndefined();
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
