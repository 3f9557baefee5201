import { ALL_CARDS, CARD_COUNT, HAND_SIZE, TRICK_SIZE, type Card, type CardLookup, type Ranking } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { UNDECIDED, type Playout } from '../playout/playout';

/** How a deal went after one action. */
export interface Outcome {
  won: boolean;
  lookup: CardLookup;
  /** All cards in playing order, by id. Null if the deal was solved and not played out. */
  log: Uint8Array | null;
}

export interface RecordedDeal {
  weight: number;
  ranking: Ranking;
  /** By seat, as held at the position. */
  hands: Card[][];
  /** By `clueAt`: the factors of the weight. Null before an announcement. */
  clues: Float64Array | null;
  /** By option. A call has just one, since it changes no card. */
  outcomes: Outcome[];
  /** How often the opponents would hold a raise, in the deals where the calls were weighed. */
  holds?: number;
}

/** Keeps the deals behind a verdict, so that its reasons can be read from them. */
export class DealRecord {
  readonly deals: RecordedDeal[] = [];
  /** What each of a deal's outcomes follows. */
  actions: readonly string[] = [];

  /** Call while the playout stands at the position. */
  open({ cards, held, lookup }: Playout, weight: number, clues?: Float64Array): void {
    const hands: Card[][] = [[], [], [], []];
    for (let rest = held; rest; rest &= rest - 1) {
      const slot = lowestBit(rest);
      hands[Math.floor(slot / HAND_SIZE)].push(ALL_CARDS[cards[slot]]);
    }
    this.deals.push({ weight, ranking: lookup.ranking, hands, clues: clues?.slice() ?? null, outcomes: [] });
  }

  noteOutcome(playout: Playout, won: boolean): void {
    const log = playout.winner() === UNDECIDED ? null : playout.log.slice(0, playout.played);
    this.deals[this.deals.length - 1].outcomes.push({ won, lookup: playout.lookup, log });
  }

  noteHolds(holds: number): void {
    this.deals[this.deals.length - 1].holds = holds;
  }
}

export type Figure = (deal: RecordedDeal) => number | boolean;

/** The weighted mean of a figure; 0 of no deals. */
export function shareOf(deals: readonly RecordedDeal[], figure: Figure): number {
  let [sum, total] = [0, 0];
  for (const deal of deals) {
    sum += deal.weight * Number(figure(deal));
    total += deal.weight;
  }
  return total && sum / total;
}

/** Where in the log the card stands that takes a trick. Tricks count from 0. */
export function takerIn(log: Uint8Array, { beats }: CardLookup, trick: number): number {
  let best = trick * TRICK_SIZE;
  for (let at = best + 1, end = best + TRICK_SIZE; at < end; at++)
    if (beats[log[best] * CARD_COUNT + log[at]]) best = at;
  return best;
}
