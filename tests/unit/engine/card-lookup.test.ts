import fc from 'fast-check';
import { expect, test } from 'vitest';
import * as engine from '@/lib/engine';
import { anyRules } from './arbitraries';

test('the lookup agrees with the engine on every pair of cards', () => {
  fc.sample(anyRules, { seed: 6, numRuns: 100 }).forEach((rules, seed) => {
    const announcement = engine.pick(engine.possibleAnnouncements(rules), engine.seededRandom(seed));
    const ranking = engine.rankingOf(rules, announcement);
    const asked = engine.ALL_CARDS.flatMap((best) =>
      engine.ALL_CARDS.map((card) => Number(engine.beats(ranking, card, best))),
    );
    expect(engine.lookupOf(ranking).beats.join('')).toBe(asked.join(''));
  });
});
