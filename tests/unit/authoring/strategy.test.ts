import { describe, expect, it } from 'vitest';
import { advise } from '@/lib/coach';
import { thumbCall } from '@/lib/coach/thumb/thumb-call';
import { parseMoves } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { taskOf } from '@/lib/scenarios';
import { course } from './course';

const { specs } = course;

// What the lessons claim beyond the answer to a scenario.
describe.each(['standard', 'bayern', 'tirol'])('under %s the coach agrees that', (preset) => {
  const stakeAdvice = (id, changes = {}, opponent = 'solid') =>
    advise(taskOf({ ...specs[id], ...changes }, PRESETS[preset]).position, { about: 'stake', opponent, quick: true });

  it('the partner’s signs turn a decision', () => {
    expect(stakeAdvice('partner-is-strong', { signs: { cards: [], linke: 0 } }).best).toEqual(['go']);
    expect(stakeAdvice('partner-keeps-still', { signs: { cards: ['HO'], linke: 1 } }).best).toEqual(['hold']);
  });

  it('the middling hand is held as an outsider', () => {
    expect(stakeAdvice('middling-hand').win).toBeLessThan(0.5);
  });

  it('a bluff pays without always working, and no longer once the weak card is down', () => {
    const { best, stake } = stakeAdvice('bluff-with-a-story', {}, 'timid');
    const played = { hand: ['H9', 'S8'], history: [...specs['bluff-with-a-story'].history, 'L8'] };
    expect(best).toEqual(['raise']);
    expect(stake.bluffBreakEven).toBeLessThan(0.5);
    expect(stakeAdvice('bluff-with-a-story', played, 'timid').stake.foldChance).toBeLessThan(stake.foldChance / 2);
  });

  it.each(['solid', 'timid'])('%s opponents with a trick give up less often', (opponent) => {
    const foldAfter = (history) =>
      stakeAdvice('after-lying-low', { history: parseMoves(history) }, opponent).stake.foldChance;
    expect(foldAfter('LA L9 L8 L7')).toBeLessThan(foldAfter('L9 LA L8 L7'));
  });

  it('it is the score that makes a raise right with nothing left to lose', () => {
    expect(stakeAdvice('nothing-left-to-lose').stake.special).toBe('nothing-to-lose');
    expect(stakeAdvice('nothing-left-to-lose', {}, 'stubborn').best).toContain('raise');
    expect(stakeAdvice('nothing-left-to-lose', { score: undefined }, 'stubborn').best).toEqual(['stay']);
  });
});

it.each(Object.keys(PRESETS))(
  'under %s the Faustregeln solve the tasks of their lesson, but for the exception',
  (preset) => {
    const agrees = (id) => thumbCall(taskOf(specs[id], PRESETS[preset]).position).action === specs[id].teaches;
    expect(['hold-by-count', 'raise-by-count', 'thumb-misleads'].map(agrees)).toEqual([true, true, false]);
  },
);
