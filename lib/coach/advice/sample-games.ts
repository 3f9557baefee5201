import { ALL_CARDS, perSeat, refuse, seededRandom, strongestFirst, type Position, type Team } from '@/lib/engine';
import { Deals } from '../sampling/deals';
import { planOf } from '../sampling/plan';
import { slotsOf } from '../playout/playout';
import { situationOf } from './study';
import { type OddsOptions, type SampleGame } from '../types';

/** Games are picked from this many weighted deals each, so that hardly any is picked twice. */
const DEALS_PER_GAME = 20;
const FEWEST_DEALS = 500;

export interface SampleOptions extends Pick<OddsOptions, 'opponent' | 'seed'> {
  count: number;
}

function playOut({ playout, policy }: Deals): SampleGame {
  const { cards, held, played, log, lookup } = playout;
  const { ranking } = lookup;
  const hands = perSeat((seat) =>
    strongestFirst(
      ranking,
      [...cards].filter((_, slot) => ((held & slotsOf(seat)) >> slot) & 1).map((id) => ALL_CARDS[id]),
    ),
  );
  const winner = policy.finish() as Team;
  const moves = [...log.subarray(played, playout.played)].map((id) => ALL_CARDS[id]);
  return { hands, schlag: ranking.schlag, trumpf: ranking.trumpf, moves, winner };
}

/** Deals drawn by their weight and played to the end with hidden cards. An open offer counts as held. */
export function sampleGames(position: Position, { count, ...options }: SampleOptions): SampleGame[] {
  const situation = situationOf(position);
  if (situation.table.stake.result) refuse({ code: 'game-over' });
  const plan = planOf(position.rules, options);
  const drawn = Math.max(FEWEST_DEALS, count * DEALS_PER_GAME);

  // The seed gives the same deals twice: first to learn their total weight, then to pick at even steps of it.
  const weighing = new Deals(situation, plan);
  let total = 0;
  for (let index = 0; index < drawn && weighing.next(); index++) total += weighing.weight;

  const deals = new Deals(situation, plan);
  const games: SampleGame[] = [];
  let due = seededRandom(`pick ${plan.seed}`)();
  while (games.length < count && deals.next()) {
    for (due += (count * deals.weight) / total; due >= 1 && games.length < count; due--) {
      deals.playout.rewind();
      games.push(playOut(deals));
    }
  }
  return games;
}
