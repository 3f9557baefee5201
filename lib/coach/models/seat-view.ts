import { ALL_CARDS, CARD_COUNT, HAND_SIZE, heightOf, type CardId, type CardLookup } from '@/lib/engine';
import { countBits } from '../playout/bits';
import type { Playout } from '../playout/playout';

/** Cards fall into classes, strongest first: tops by how many unseen cards beat them, then plain cards by rank. */
export const CLASSES = 12;
export const FIRST_PLAIN_CLASS = 9;
/** Every pair of trick counts in a running game. */
export const STANDINGS = 9;

const CLASS_BY_THREATS = Uint8Array.from({ length: 32 }, (_, threats) => (threats < 7 ? threats : threats < 9 ? 7 : 8));
const CLASS_BY_HEIGHT = [11, 11, 11, 11, 11, 10, 10, 10, 9];
const PLAIN_CLASS = Uint8Array.from(ALL_CARDS, (card) => CLASS_BY_HEIGHT[heightOf(card)]);

/** What one seat sees of a playout. Imagined seats decide from this and their own cards alone. */
export class SeatView {
  /** For a blind seat, those of its guess. */
  lookup!: CardLookup;
  blind = false;
  seenTops = 0;
  /** How many cards lie in the current trick. */
  lying = 0;
  best: CardId = 0;
  /** Whether the seat's team holds the current trick. */
  ours = 0;
  standing = 0;

  look(playout: Playout, seat: number): void {
    const { wonByTeam0, wonByTeam1, guess } = playout;
    this.lying = playout.played & playout.last;
    this.standing = seat & 1 ? wonByTeam1 * 3 + wonByTeam0 : wonByTeam0 * 3 + wonByTeam1;
    this.blind = ((playout.blindSeats >> seat) & 1) === 1;
    if (this.blind && guess) return this.lookBlind(playout, seat, guess.during(playout.played >> 2));
    this.lookup = playout.lookup;
    this.seenTops = playout.playedTops | playout.dealtTops[seat];
    this.best = playout.best;
    this.ours = this.lying ? ~(playout.bestSeat ^ seat) & 1 : 0;
  }

  private lookBlind({ cards, log, played, turn }: Playout, seat: number, lookup: CardLookup): void {
    let seenTops = 0;
    for (let at = 0; at < played; at++) seenTops |= lookup.topBit[log[at]];
    for (let at = 0; at < HAND_SIZE; at++) seenTops |= lookup.topBit[cards[seat * HAND_SIZE + at]];
    let best = played - this.lying;
    for (let at = best + 1; at < played; at++) if (lookup.beats[log[best] * CARD_COUNT + log[at]]) best = at;
    this.lookup = lookup;
    this.seenTops = seenTops;
    this.best = log[best];
    this.ours = this.lying ? ~((turn - played + best) ^ seat) & 1 : 0;
  }

  classOf(card: CardId): number {
    const { topBit, topsAbove } = this.lookup;
    return topBit[card] ? CLASS_BY_THREATS[countBits(topsAbove[card] & ~this.seenTops)] : PLAIN_CLASS[card];
  }

  /** 1 if the card would take the trick from the one that holds it. */
  takes(card: CardId): number {
    return this.lying ? this.lookup.beats[this.best * CARD_COUNT + card] : 0;
  }
}
