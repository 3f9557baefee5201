import { seated, type GamePlayers } from '@/lib/engine';
import { solve } from '@/lib/coach';
import { PRESETS } from '@/lib/house/settings/presets';
import { plainSearch } from './plain-search';
import { dealGame } from './players';
import { mixedRules, randomPosition } from './positions';
import { cpuMs, times } from './statistics';

const POSITIONS = 20_000;
const LONGEST_TRICKS = 4;
const SPEED_DEALS = 100;
const REPEATS = 200;

export function benchExactness(players: GamePlayers = 4): void {
  const ruleSets = mixedRules(500).map((rules) => seated(rules, players));
  let [wrong, midTrick, fresh] = [0, 0, 0];
  for (let index = 0; index < POSITIONS; index++) {
    const game = randomPosition(
      ruleSets[index % ruleSets.length],
      `exact ${index}`,
      index % (LONGEST_TRICKS * players + 1),
    );
    if (solve(game) !== plainSearch(game)) wrong++;
    if (game.table.trick.cards.length > 0) midTrick++;
    if (game.table.history.length === 0) fresh++;
  }
  console.log(`${wrong} of ${POSITIONS} disagree; ${midTrick} are mid-trick, ${fresh} before the first lead`);
  if (wrong > 0) process.exitCode = 1;
}

export function benchSolverSpeed(): void {
  for (const id of ['standard', 'suedtirol-blind'] as const) {
    const games = times(SPEED_DEALS, (index) => dealGame(PRESETS[id], `speed ${index}`));
    const plain = cpuMs(() => games.forEach(plainSearch)) / SPEED_DEALS;
    const fast = cpuMs(() => times(REPEATS, () => games.forEach(solve))) / SPEED_DEALS / REPEATS;
    console.log(
      `${id}: ${(1000 * fast).toFixed(1)} µs a deal; plain search ${plain.toFixed(1)} ms; ${Math.round(plain / fast)} times as fast`,
    );
  }
}
