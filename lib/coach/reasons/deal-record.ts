import { CARD_COUNT, HAND_SIZE, SEATS, playersAt, type CardId, type CardLookup, type Ranking } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { UNDECIDED, type Playout } from '../playout/playout';

/** How a deal went after one action. */
export interface Outcome {
  won: boolean;
  lookup: CardLookup;
  /** All cards in playing order. Null if the deal was solved and not played out. */
  log: Uint8Array | null;
}

export interface RecordedDeal {
  weight: number;
  lookup: CardLookup;
  ranking: Ranking;
  /** The card in each slot, and the slots that are still held at the position. */
  cards: Uint8Array;
  held: number;
  /** By seat, the `topBit`s of the cards held. */
  strong: number[];
  /** By `clueAt`: the factors of the weight. */
  clues: readonly number[];
  /** By option. A call has just one, since it changes no card. */
  outcomes: Outcome[];
  /** How often the opponents would hold a raise; null unless the calls were weighed in this deal. */
  holds: number | null;
}

/** Lists of cards share blocks of this many bytes. Arrays of their own would take twice the memory, or far more time. */
const BLOCK = 16_384;

/** Keeps the deals behind a verdict, so that its reasons can be read from them. */
export class DealRecord {
  readonly deals: RecordedDeal[] = [];
  /** What each of a deal's outcomes follows. */
  actions: readonly string[] = [];
  /** 1 at `seat * CARD_COUNT + card` if the seat holds the card in some deal. */
  readonly possible = new Uint8Array(SEATS.length * CARD_COUNT);
  private block = new Uint8Array(BLOCK);
  private used = 0;

  /** Call while the playout stands at the position. */
  open({ cards, held, lookup }: Playout, weight: number, clues: readonly number[] = []): void {
    const strong = [0, 0, 0, 0];
    for (let rest = held; rest; rest &= rest - 1) {
      const slot = lowestBit(rest);
      const seat = (slot / HAND_SIZE) | 0;
      strong[seat] |= lookup.topBit[cards[slot]];
      this.possible[seat * CARD_COUNT + cards[slot]] = 1;
    }
    const { ranking } = lookup;
    this.deals.push({
      weight,
      lookup,
      ranking,
      cards: this.copyOf(cards, cards.length),
      held,
      strong,
      clues: clues.slice(),
      outcomes: [],
      holds: null,
    });
  }

  noteOutcome(playout: Playout, won: boolean): void {
    const log = playout.winner() === UNDECIDED ? null : this.copyOf(playout.log, playout.played);
    const deal = this.deals[this.deals.length - 1];
    // `push` would reserve room for sixteen more.
    deal.outcomes = deal.outcomes.concat({ won, lookup: playout.lookup, log });
  }

  noteHolds(holds: number): void {
    this.deals[this.deals.length - 1].holds = holds;
  }

  private copyOf(ids: Uint8Array, length: number): Uint8Array {
    if (this.used + length > BLOCK) [this.block, this.used] = [new Uint8Array(BLOCK), 0];
    const copy = this.block.subarray(this.used, (this.used += length));
    for (let at = 0; at < length; at++) copy[at] = ids[at];
    return copy;
  }
}

/** Whether one of these seats holds such a card. */
export function anyHolds(
  { cards, held }: RecordedDeal,
  seats: readonly number[],
  is: (card: CardId) => boolean,
): boolean {
  for (const seat of seats)
    for (let slot = seat * HAND_SIZE; slot < (seat + 1) * HAND_SIZE; slot++)
      if ((held >> slot) & 1 && is(cards[slot])) return true;
  return false;
}

export type Figure = (deal: RecordedDeal) => number | boolean;

/** The weighted mean of a figure; 0 of no deals. */
export function shareOf(deals: readonly RecordedDeal[], figure: Figure): number {
  let sum = 0;
  let total = 0;
  for (const deal of deals) {
    sum += deal.weight * Number(figure(deal));
    total += deal.weight;
  }
  return total && sum / total;
}

/** Where in the log the card stands that takes a trick. Tricks count from 0. */
export function takerIn(log: Uint8Array, { beats, ranking }: CardLookup, trick: number): number {
  const players = playersAt(ranking.rules);
  let best = trick * players;
  for (let at = best + 1, end = best + players; at < end; at++) if (beats[log[best] * CARD_COUNT + log[at]]) best = at;
  return best;
}
