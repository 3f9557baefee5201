import fc from 'fast-check';
import { applyMove, legalCards, pick, seededRandom, type Game, type Rules } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { anyRules, randomGame } from '../unit/engine/arbitraries';

/** The presets and as many random rule sets, taking turns. */
export function mixedRules(randomSets: number): Rules[] {
  const presets = Object.values(PRESETS);
  const clubs = fc.sample(anyRules, { seed: 1, numRuns: randomSets }) as Rules[];
  return clubs.flatMap((rules, index) => [presets[index % presets.length], rules]);
}

/** A random announcement and up to `cards` random cards, stopping short of the game's end. */
export function randomPosition(rules: Rules, seed: string, cards: number): Game {
  const random = seededRandom(seed);
  let game: Game = randomGame(rules, random, [0, 0]);
  for (let played = 0; played < cards; played++) {
    const next = applyMove(game, pick(legalCards(game), random));
    if (next.table.stake.result) break;
    game = next;
  }
  return game;
}
