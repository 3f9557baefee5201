import { describe, expect, it } from 'vitest';
import { advise } from '@/lib/coach';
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
    expect(stakeAdvice('partner-is-strong', { signs: { cards: [], linke: 0 } }).best).toEqual(['stay']);
    expect(stakeAdvice('partner-keeps-still', { signs: { cards: ['HO'], linke: 1 } }).best).toEqual(['hold']);
  });

  it('a bluff pays without always working, and works better after a top card', () => {
    const { best, stake } = stakeAdvice('bluff-with-a-story', { score: undefined }, 'timid');
    const plainLead = stakeAdvice(
      'bluff-with-a-story',
      { score: undefined, history: parseMoves('HA H8 L9 S9') },
      'timid',
    );
    expect(best).toEqual(['raise']);
    expect(stake.bluffBreakEven).toBeLessThan(0.5);
    expect(stake.foldChance).toBeGreaterThan(plainLead.stake.foldChance);
  });

  it.each(['solid', 'timid'])('%s opponents with a trick give up less often', (opponent) => {
    const foldAfter = (history) =>
      stakeAdvice('bluff-with-a-story', { history: parseMoves(history) }, opponent).stake.foldChance;
    expect(foldAfter('LK LA L9 S9')).toBeLessThan(foldAfter('LA LK L9 S9'));
  });

  it('it is the score that makes a raise right with nothing left to lose', () => {
    const weak = { hand: ['SK', 'L7', 'S9', 'H8'] };
    expect(stakeAdvice('nothing-left-to-lose', weak, 'stubborn').best).toEqual(['raise']);
    expect(stakeAdvice('nothing-left-to-lose', { ...weak, score: undefined }, 'stubborn').best).toEqual(['stay']);
  });
});
