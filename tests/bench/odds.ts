import { odds } from '@/lib/coach';
import { HAND_SIZE, SEATS, knowsAnnouncement, viewOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { enumeratedOdds } from './enumeration';
import { dealGame, playGame, simple } from './players';
import { mixedRules, randomPosition } from './positions';
import { mean, points, times } from './statistics';

const LAST_TRICKS = 30;
const POSITIONS = 50;
const SEEDS = 20;

function compareLastTricks(): void {
  const ruleSets = mixedRules(100);
  const gaps: number[] = [];
  for (let index = 0; gaps.length < LAST_TRICKS; index++) {
    const game = randomPosition(ruleSets[index % ruleSets.length], `last ${index}`, 16 + (index % 3));
    const seat = SEATS[index % SEATS.length];
    if (game.table.finished.length < HAND_SIZE - 1 || !knowsAnnouncement(game.ranking.rules, seat)) continue;
    const { win } = odds({ ...viewOf(game, seat), known: {} }, { assume: 'open-cards' });
    gaps.push(Math.abs(win - enumeratedOdds(game, seat)));
  }
  console.log(`open cards against enumeration, ${LAST_TRICKS} last tricks: largest gap ${Math.max(...gaps)}`);
}

/** Whether the stated margin is honest: about 95% of quick figures must lie within theirs of the full one. */
function checkMargins(): void {
  const covered = times(POSITIONS, (index) => {
    const game = playGame(dealGame(PRESETS.standard, `margin ${index}`), [simple, simple], 'margin')[index % 12];
    const position = viewOf(game, SEATS[Math.floor(index / 12) % SEATS.length]);
    const full = odds(position, { seed: `full ${index}` });
    return times(SEEDS, (seed) => odds(position, { seed: `${index} ${seed}`, quick: true })).map(({ win, margin }) =>
      Number(Math.abs(win - full.win) <= Math.hypot(margin, full.margin)),
    );
  }).flat();
  console.log(`${points(mean(covered))}% of ${covered.length} intervals cover the full figure`);
}

export function benchOdds(): void {
  compareLastTricks();
  checkMargins();
}
