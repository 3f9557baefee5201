import { botCall } from '@/lib/coach';
import {
  applyMove,
  callMove,
  checkPosition,
  playedBy,
  scoreForGame,
  seatOnTurn,
  sideOfTeam,
  startPartie,
  teamOf,
  viewOf,
  whyMayNotRaise,
  writeGame,
  type Card,
  type Game,
  type PerTeam,
  type Position,
  type Ranking,
  type Result,
  type Rules,
  type Seat,
  type Side,
} from '@/lib/engine';
import { PRESETS, type PresetId } from '@/lib/house/settings/presets';
import { dealGame, playCard, simple } from './players';
import { mean, shareWithMargin, sum, times } from './statistics';

interface Bidder {
  raises(position: Position, seed: string): boolean;
  holds(position: Position, seed: string): boolean;
}

/** The strongest bot. It is not told who sits opposite. */
const call = (position: Position, seed: string): string =>
  botCall(position, { strength: 'expert', style: 'solid' }, seed);
const coach: Bidder = {
  raises: (position, seed) => call(position, seed) === 'raise',
  holds: (position, seed) => call(position, seed) === 'hold',
};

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

const RIVALS: Record<string, Bidder> = {
  'never raise, always hold': { raises: () => false, holds: () => true },
  'always raise': { raises: () => true, holds: () => true },
  'points table': { raises: (position) => handPoints(position) >= 7, holds: (position) => handPoints(position) >= 3 },
};

/** A seat considers raising before each of its cards. A team holds if either partner would, and never gives up the Partie. */
function playForStakes(start: Game, bidders: PerTeam<Bidder>, seed: string): Result {
  let game = start;
  for (;;) {
    const { result, offer, score, value, rules } = game.table.stake;
    if (result) return result;
    const now = `${seed} ${game.table.history.length}`;
    const seat = seatOnTurn(game.table);
    if (offer) {
      const asked = [offer.to, offer.to + 2] as Seat[];
      const mustHold = score[1 - offer.to] + value >= rules.target;
      const holder = asked.find((each) => mustHold || bidders[offer.to].holds(viewOf(game, each), now));
      game = applyMove(game, holder === undefined ? callMove(asked[0], 'go') : callMove(holder, 'hold'));
    } else if (
      !whyMayNotRaise(game.ranking, game.table, seat, game.hands[seat]) &&
      bidders[teamOf(seat)].raises(viewOf(game, seat), now)
    ) {
      game = applyMove(game, callMove(seat, 'raise'));
    } else game = playCard(game, [simple, simple], seed);
  }
}

function coachWins(rules: Rules, rival: Bidder, side: Side, seed: string): number {
  let partie = startPartie(rules, 3);
  while (partie.winner === null) {
    const deal = `${seed} ${partie.entries.length}`;
    const bidders: PerTeam<Bidder> = sideOfTeam(partie, 0) === side ? [coach, rival] : [rival, coach];
    partie = writeGame(partie, playForStakes(dealGame(rules, deal, scoreForGame(partie)), bidders, `play ${deal}`));
  }
  return Number(partie.winner === side);
}

/** Each run of deals is played twice, with the sides swapped. The pair is the unit of the interval. */
function report(id: PresetId, pairsByRival: readonly number[]): void {
  for (const [at, [name, rival]] of Object.entries(RIVALS).entries()) {
    const pairs = pairsByRival[at];
    const shares = times(pairs, (index) =>
      mean(([0, 1] as const).map((side) => coachWins(PRESETS[id], rival, side, `partie ${index}`))),
    );
    console.log(`${id}, against ${name}: ${shareWithMargin(shares)} of ${2 * pairs} Partien`);
  }
}

// The closer the match, the more Partien it takes to tell.
export const benchBidding = (): void => report('standard', [100, 50, 300]);
export const benchBlindBidding = (): void => report('suedtirol-blind', [20, 10, 20]);
