import type { Random } from '@/lib/engine';
import type { HiddenHands } from './hidden-hands';

function moveAllowedToFront(pool: Uint8Array, left: number, allowed: Uint8Array): number {
  let count = 0;
  for (let at = 0; at < left; at++) {
    const card = pool[at];
    if (!allowed[card]) continue;
    pool[at] = pool[count];
    pool[count++] = card;
  }
  return count;
}

/**
 * Fills the hands' gaps from `pool`, which it reorders. Returns the number of ways it could have chosen, or 0 at a
 * dead end: weighted by that, every fitting deal counts the same, however the gaps restrict one another.
 */
export function fillAtRandom(hands: HiddenHands, pool: Uint8Array, cards: Uint8Array, random: Random): number {
  cards.set(hands.cards);
  let left = pool.length;
  let ways = 1;
  for (const { first, size, allowed } of hands.gaps) {
    let choices = allowed ? moveAllowedToFront(pool, left, allowed) : left;
    if (choices < size) return 0;
    for (let filled = 0; filled < size; filled++) {
      ways *= choices / (filled + 1);
      const at = (random() * choices) | 0;
      const card = pool[at];
      pool[at] = pool[--choices];
      pool[choices] = pool[--left];
      pool[left] = card;
      cards[first + filled] = card;
    }
  }
  return ways;
}

/** At least the number of deals that fit these hands. */
export function mostFillings({ gaps }: HiddenHands, poolSize: number): number {
  let left = poolSize;
  let ways = 1;
  for (const { size } of gaps) for (let filled = 0; filled < size; filled++) ways *= left-- / (filled + 1);
  return ways;
}

/** Writes each deal that fits these hands into `cards`, and pauses after each. */
export function* everyFilling(hands: HiddenHands, pool: Uint8Array, cards: Uint8Array): Generator<void, void> {
  const taken = new Uint8Array(pool.length);
  function* fill(gapIndex: number, filled: number, from: number): Generator<void, void> {
    const gap = hands.gaps[gapIndex];
    if (!gap) return yield;
    if (filled === gap.size) return yield* fill(gapIndex + 1, 0, 0);
    for (let at = from; at < pool.length; at++) {
      if (taken[at] || (gap.allowed && !gap.allowed[pool[at]])) continue;
      taken[at] = 1;
      cards[gap.first + filled] = pool[at];
      yield* fill(gapIndex, filled + 1, at + 1);
      taken[at] = 0;
    }
  }
  cards.set(hands.cards);
  yield* fill(0, 0, 0);
}
