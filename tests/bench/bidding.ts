import { advisedCall } from '@/lib/coach/bots/calls';
import { STYLE_NAMES } from '@/lib/coach/types';
import { checkPosition, playedBy, type Card, type Position, type Ranking } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { firstReleaseCaller } from './first-release';
import { botPlayer, simple } from './players';
import { botCaller, duplicateGames, duplicatePartien, pointsWithMargin } from './stakes';
import { mean, sum } from './statistics';

/** The strongest bot. It is not told who sits opposite. */
const strong = botCaller('expert', 'strong');

function pointsOf({ role, rules }: Ranking, card: Card): number {
  if (role[card] === 'kritisch') return Math.max(3, 5 - rules.kritische.indexOf(card));
  return { guter: 4, rechte: 3, linke: 2, trumpf: 1, plain: 0 }[role[card]];
}

/** Counts the five cards dealt, so that a hand does not lose its worth by taking tricks. */
function handPoints(position: Position): number {
  const { rankings, table } = checkPosition(position);
  const dealt = [...position.hand, ...playedBy(table, position.seat)];
  return mean(rankings.map((ranking) => sum(dealt.map((card) => pointsOf(ranking, card)))));
}

const byRule = (raises, holds) => ({
  anyTime: false,
  call(position) {
    if (checkPosition(position).table.stake.offer) return holds(position) ? 'hold' : 'go';
    return raises(position) ? 'raise' : 'stay';
  },
});

const RIVALS = {
  'never raise, always hold': byRule(
    () => false,
    () => true,
  ),
  'always raise': byRule(
    () => true,
    () => true,
  ),
  'points table': byRule(
    (position) => handPoints(position) >= 7,
    (position) => handPoints(position) >= 3,
  ),
};

function againstRivals(id, pairsByRival) {
  const table = { rules: PRESETS[id], player: simple, signs: false };
  for (const [at, [name, rival]] of Object.entries(RIVALS).entries())
    console.log(`${id}, against ${name}: ${duplicatePartien(table, strong, rival, pairsByRival[at])}`);
}

// The closer the match, the more Partien it takes to tell.
export const benchRivals = () => againstRivals('standard', [600, 200, 500]);
export const benchBlindRivals = () => againstRivals('suedtirol-blind', [20, 10, 20]);

const WITH_SIGNS = {
  rules: PRESETS.standard,
  player: botPlayer({ strength: 'regular', style: 'strong' }),
  signs: true,
};

export async function benchFirstRelease() {
  const rival = await firstReleaseCaller();
  console.log(`${pointsWithMargin(duplicateGames(WITH_SIGNS, strong, rival, 1000))} points a game in 2000 games`);
  console.log(duplicatePartien(WITH_SIGNS, strong, rival, 500));
}

/** Follows the advice for one style, as the strongest bot follows that for `strong`. */
const advisedAgainst = (opponent) => ({
  anyTime: true,
  call: (position, seed) => advisedCall(checkPosition(position), opponent, seed),
});

export function benchStyles() {
  for (const style of STYLE_NAMES) {
    const [plain, advised] = [strong, advisedAgainst(style)].map((caller) =>
      duplicateGames(WITH_SIGNS, caller, botCaller('regular', style), 1_200),
    );
    const more = advised.map((points, index) => points - plain[index]);
    console.log(
      `${style}: strong ${pointsWithMargin(plain)}, advice ${pointsWithMargin(advised)}, more by ${pointsWithMargin(more)}`,
    );
  }
}
