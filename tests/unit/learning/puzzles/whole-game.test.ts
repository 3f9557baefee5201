import { describe, expect, it } from 'vitest';
import { RuleError, attempt, cardsIn, checkRules, partnerOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { generatePuzzle } from '@/lib/learning/puzzles/generate';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { debriefOf, stepsToWeigh } from '@/lib/learning/puzzles/whole-game/debrief';
import { framesBetween } from '@/lib/learning/puzzles/whole-game/frames';
import { raiseWorth } from '@/lib/learning/puzzles/whole-game/judging';
import { callsAt, checkPlayable, quietLine, walk, wholeGameOf } from '@/lib/learning/puzzles/whole-game/steps';
import { readLink, writeLink } from '@/lib/storage/link';
import { THREE_KRITISCHE } from './whole-game-example';

const game = wholeGameOf(THREE_KRITISCHE);
const played = (calls) => walk(game, (_, index) => calls.split(' ')[index]);

describe('a whole game', () => {
  it.each([
    ['raise', { team: 0, points: 2 }],
    ['stay stay go', { team: 1, points: 2 }],
    ['stay stay hold stay', { team: 0, points: 3 }],
    ['stay raise hold raise', { team: 0, points: 4 }],
    ['stay hold', null],
  ])('follows the calls "%s"', (calls, result) => {
    expect(played(calls).at(-1).table.stake.result).toEqual(result);
  });

  it('shows each card, and lets a full trick lie with its winner', () => {
    const [, from, to] = played('stay stay');
    expect(framesBetween(from, to).map(({ table, taken }) => [table.trick.cards.join(' '), taken?.card])).toEqual([
      ['S7', undefined],
      ['S7 S9', undefined],
      ['S7 S9 S10', undefined],
      ['S7 S9 S10 SU', undefined],
      ['S7 S9 S10 SU', 'S7'],
      ['', undefined],
    ]);
  });

  it('travels whole in a link', () => {
    expect(readLink(PUZZLE_LINK, writeLink(PUZZLE_LINK, THREE_KRITISCHE))).toMatchObject({ data: THREE_KRITISCHE });
  });

  it.each([
    ['breaks off', { srhs: '' }, 'game-breaks-off'],
    ['plays a card twice', { srhs: 'E7 E8 E8 E10' }, 'card-twice'],
    ['leaves a raise unanswered', { r: '' }, 'offer-to-others'],
  ])('is refused if any branch %s', (_, change, code) => {
    const refused = attempt(() => checkPlayable({ ...THREE_KRITISCHE, sequel: { ...game.sequel, ...change } }));
    expect(refused instanceof RuleError && refused.refusal.code).toBe(code);
  });
});

describe('the look back', () => {
  /** By path: what the bold call gains over the other. Holding is right unless stated, and raising is not. */
  function lookBack(calls, gains) {
    const evaluationAt = (step) => {
      const [bold, other] = callsAt(step).includes('raise') ? ['raise', 'stay'] : ['hold', 'go'];
      const gain = gains[step.path] ?? (bold === 'hold' ? 0.1 : -0.03);
      const options = [
        { action: bold, equity: 0.5 + gain, cost: Math.max(0, -gain) },
        { action: other, equity: 0.5, cost: Math.max(0, gain) },
      ];
      const best = options.filter(({ cost }) => cost < 0.005).map(({ action }) => action);
      return [step.path, { advice: { win: 0.5, options, best } }];
    };
    const taken = played(calls);
    return debriefOf(game, taken, Object.fromEntries(stepsToWeigh(game, taken).map(evaluationAt)));
  }
  const keysOf = ({ summary }) => summary.map(({ key }) => key.replace('timeline.', ''));

  it('waits for the end of the game, and for the coach', () => {
    expect(lookBack('stay', {})).toBeNull();
    expect(debriefOf(game, played('raise'), {})).toBeNull();
  });

  it('shows every moment and the best one, also after a raise that ended the game too early', () => {
    const { timeline, best, focus, errors } = lookBack('raise', { ssh: 0.04 });
    expect(timeline.map(({ advice }) => raiseWorth(advice)?.toFixed(2))).toEqual(['-0.03', '-0.03', undefined, '0.04']);
    expect(timeline.map(({ own }) => own?.mark)).toEqual(['wrong', undefined, undefined, undefined]);
    expect([best.step.path, focus.step.path, errors]).toEqual(['ssh', '', 1]);
  });

  it('judges the decisions that follow a raise too', () => {
    const { afterRaise, focus, errors } = lookBack('stay raise go', { s: 0.03 });
    expect(afterRaise.map(({ own }) => own)).toEqual([{ call: 'go', mark: 'wrong' }]);
    expect([focus.step.path, errors]).toEqual(['sr', 1]);
  });

  it.each([
    ['stay stay hold raise', { ssh: 0.04 }, 0, ['lesson.raise']],
    ['stay stay hold stay', { ssh: 0.04 }, 1, ['lesson.raise']],
    ['stay raise hold stay', { s: -0.002, ssh: 0.04 }, 0, ['lesson.raise', 'early-is-fine']],
    ['stay raise hold stay', { s: -0.002, ss: -0.05 }, 0, ['lesson.own-raise']],
    ['stay raise hold stay', { ss: -0.05 }, 1, ['lesson.wrong-raise']],
    ['stay raise hold stay', { s: -0.007, ssh: 0.04 }, 0, ['lesson.raise', 'slips']],
    ['stay stay hold raise', { s: 0.02, ssh: 0.04 }, 1, ['lesson.raise', 'hindsight.raise']],
    ['stay stay hold stay', {}, 0, ['lesson.never']],
    ['stay stay hold stay', { s: 0.002 }, 0, ['lesson.no-need']],
    ['stay stay hold stay', { ss: -0.05 }, 1, ['lesson.go']],
    ['stay stay go', { ss: -0.05, ssh: 0.1 }, 0, ['lesson.go', 'hindsight.go']],
  ])('"%s" with the gains %j has %i errors, and says %j', (calls, gains, errors, summary) => {
    const debrief = lookBack(calls, gains);
    expect([debrief.errors, keysOf(debrief)]).toEqual([errors, summary]);
  });
});

describe('a whole game that is dealt in a hurry', () => {
  const dealt = (rules) => finish(generatePuzzle({ rules, theme: 'whole-game', seed: 1, hurried: true }));

  it('keeps to a club’s rules in every branch, and its cards fall alike whatever is called', () => {
    const bidding = { ...PRESETS.bayern.bidding, from: 'first-trick', who: 'on-turn', max: 4, lastTrickLimit: true };
    const puzzle = dealt(checkRules({ ...PRESETS.bayern, deck: 36, guter: true, target: 9, bidding }));
    expect(() => checkPlayable(puzzle)).not.toThrow();
    const cardsAfter = (choose) => cardsIn(walk(wholeGameOf(puzzle), choose).at(-1).table.history);
    const quiet = cardsAfter((step) => callsAt(step)[0]);
    const bold = cardsAfter((step) => (callsAt(step).includes('raise') ? 'raise' : 'hold'));
    expect(bold.length).toBeGreaterThanOrEqual(4);
    expect(quiet.slice(0, bold.length)).toEqual(bold);
  });

  it('shows what is left of the partner’s cards after a look', () => {
    const seen = quietLine(wholeGameOf(dealt(PRESETS.suedtirol))).map(
      ({ task: { position } }) => position.known?.[partnerOf(position.seat)]?.length ?? 0,
    );
    expect(seen[0]).toBeGreaterThanOrEqual(4);
    expect(seen.at(-1)).toBeLessThan(seen[0]);
  });
});
