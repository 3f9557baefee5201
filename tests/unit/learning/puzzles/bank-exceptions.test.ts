import { describe, expect, it } from 'vitest';
import { advise } from '@/lib/coach';
import { isExceptionPuzzle, withEnoughExceptions } from '@/lib/learning/puzzles/bank-exceptions';
import { EASIEST_EXCEPTION, biddingDifficulty } from '@/lib/learning/puzzles/coached/difficulty';
import { LAST_CHANCE } from '../../coach/examples';

describe('the exceptions to the Faustregeln in a bank', () => {
  const bankOf = (...ids) => [...ids.map((id) => ({ id, theme: 'hold' })), { id: 'card', theme: 'winning-card' }];
  const search = {
    isException: ({ id }) => id.startsWith('exception'),
    findLike: ({ id, theme }) => (id === 'rare' ? null : { id: `exception for ${id}`, theme }),
  };

  it('are topped up to a quarter of the bidding puzzles, and no further', () => {
    const enough = bankOf('a', 'b', 'c', 'exception');
    expect(withEnoughExceptions(enough, search)).toEqual(enough);
    expect(withEnoughExceptions(bankOf('exception', 'rare', 'a', 'b', 'c'), search)).toEqual(
      bankOf('exception', 'rare', 'exception for a', 'b', 'c'),
    );
  });

  it('are missed aloud', () => {
    expect(() => withEnoughExceptions(bankOf('rare'), search)).toThrow('lacks 1');
  });

  it.each([
    ['L9', true],
    ['HK', false],
  ])('are known by their answer and rated as hard: %s', (card, isException) => {
    const [position, opponent] = [{ ...LAST_CHANCE, hand: [card] }, 'stubborn'];
    const advice = advise(position, { about: 'stake', opponent, quick: true, explains: false });
    expect(isExceptionPuzzle({ task: { kind: 'ShouldYouRaise', position, opponent } })).toBe(isException);
    expect(biddingDifficulty(position, advice) >= EASIEST_EXCEPTION).toBe(isException);
  });
});
