import {
  ALL_CARDS,
  CARD_COUNT,
  DUTY,
  HAND_SIZE,
  SEATS,
  TRICKS_TO_WIN,
  isBlind,
  knowsAnnouncement,
  playersAt,
  type CardId,
  type CardLookup,
  type Rules,
} from '@/lib/engine';
import { lowestBit } from './bits';
import { BlindGuess } from './blind-guess';

/** A slot is a card's place in the deal: five for each seat, in the order of the seats. */
export const SLOTS = SEATS.length * HAND_SIZE;
export const slotsOf = (seat: number): number => 0b11111 << (seat * HAND_SIZE);
export const UNDECIDED = -1;

/** One imagined deal, as numbers that change in place. The engine's lookup decides every trick and duty. */
export class Playout {
  /** The card in each slot. Fill it, then call `start`. */
  readonly cards = new Uint8Array(SLOTS);
  /** The cards played, in order. */
  readonly log = new Uint8Array(SLOTS);
  readonly dealtTops = new Int32Array(SEATS.length);
  /** Two or four, so that `& last` counts round the table. */
  readonly players: number;
  readonly last: number;
  readonly guess: BlindGuess | null;
  /** One bit for each seat that does not know the announcement. */
  blindSeats: number;
  lookup!: CardLookup;
  /** The slots not yet played. */
  held = 0;
  playedTops = 0;
  played = 0;
  turn = 0;
  /** The card that holds the current trick, and its seat. */
  best: CardId = 0;
  bestSeat = 0;
  /** The seats that the current lead binds. */
  bound = 0;
  /** The seats that have once left a trick with the other team. */
  outdone = 0;
  wonByTeam0 = 0;
  wonByTeam1 = 0;
  private readonly marked = new Int32Array(10);

  constructor(readonly rules: Rules) {
    this.players = playersAt(rules);
    this.last = this.players - 1;
    this.guess = isBlind(rules) ? new BlindGuess(rules) : null;
    this.blindSeats = SEATS.reduce<number>((mask, seat) => mask | (knowsAnnouncement(rules, seat) ? 0 : 1 << seat), 0);
  }

  start(lookup: CardLookup, luck: number): void {
    this.lookup = lookup;
    this.held = (1 << (this.players * HAND_SIZE)) - 1;
    this.playedTops = this.played = this.turn = this.bound = this.outdone = this.wonByTeam0 = this.wonByTeam1 = 0;
    for (let seat = 0, slot = 0; seat < this.players; seat++) {
      let tops = 0;
      for (const end = slot + HAND_SIZE; slot < end; slot++) tops |= lookup.topBit[this.cards[slot]];
      this.dealtTops[seat] = tops;
    }
    this.guess?.start(luck);
  }

  winner(): number {
    if (this.wonByTeam0 === TRICKS_TO_WIN) return 0;
    return this.wonByTeam1 === TRICKS_TO_WIN ? 1 : UNDECIDED;
  }

  /** The slot of a card that was dealt to the seat on turn. */
  slotOf(card: CardId): number {
    let slot = this.turn * HAND_SIZE;
    while (slot < SLOTS && this.cards[slot] !== card) slot++;
    return slot;
  }

  legalSlots(): number {
    const hand = this.held & slotsOf(this.turn);
    if (!((this.bound >> this.turn) & 1)) return hand;
    let answers = 0;
    let duties = 0;
    for (let rest = hand; rest; rest &= rest - 1) {
      const card = this.cards[lowestBit(rest)];
      const duty = this.lookup.duty[card];
      duties |= duty;
      if (duty & DUTY.answers || (duty & DUTY.answersIfWinning && this.lookup.beats[this.best * CARD_COUNT + card]))
        answers |= rest & -rest;
    }
    return duties & DUTY.forces ? answers : hand;
  }

  weakestSlot(): number {
    const strengthIn = (slot: number): number => this.lookup.ranking.strength[ALL_CARDS[this.cards[slot]]];
    let weakest = lowestBit(this.legalSlots());
    for (let rest = this.legalSlots(); rest; rest &= rest - 1)
      if (strengthIn(lowestBit(rest)) < strengthIn(weakest)) weakest = lowestBit(rest);
    return weakest;
  }

  play(slot: number): void {
    const { lookup, played, last } = this;
    const card = this.cards[slot];
    const leads = (played & last) === 0;
    if (leads) this.bound = (played === 0 ? lookup.bindsFirst : lookup.bindsLater)[card];
    else if (this.bound && lookup.duty[card] & DUTY.ends) this.bound = 0;
    if (leads || lookup.beats[this.best * CARD_COUNT + card]) {
      this.best = card;
      this.bestSeat = this.turn;
    } else this.outdone |= ((this.bestSeat ^ this.turn) & 1) << this.turn;
    this.held &= ~(1 << slot);
    this.playedTops |= lookup.topBit[card];
    this.log[this.played++] = card;
    this.turn = (this.turn + 1) & last;
    if ((played & last) === last) this.gatherTrick(this.wonByTeam0 + this.wonByTeam1);
  }

  private gatherTrick(trick: number): void {
    if (this.bestSeat & 1) this.wonByTeam1++;
    else this.wonByTeam0++;
    this.turn = this.bestSeat;
    this.bound = 0;
    if (this.guess && this.winner() === UNDECIDED) this.guess.watch(trick, this.log, this.best);
  }

  /** Remembers this moment for `rewind`. */
  mark(): void {
    const { marked } = this;
    marked[0] = this.held;
    marked[1] = this.playedTops;
    marked[2] = this.played;
    marked[3] = this.turn;
    marked[4] = this.best;
    marked[5] = this.bestSeat;
    marked[6] = this.bound;
    marked[7] = this.wonByTeam0;
    marked[8] = this.wonByTeam1;
    marked[9] = this.outdone;
  }

  rewind(): void {
    const { marked } = this;
    this.held = marked[0];
    this.playedTops = marked[1];
    this.played = marked[2];
    this.turn = marked[3];
    this.best = marked[4];
    this.bestSeat = marked[5];
    this.bound = marked[6];
    this.wonByTeam0 = marked[7];
    this.wonByTeam1 = marked[8];
    this.outdone = marked[9];
  }
}
