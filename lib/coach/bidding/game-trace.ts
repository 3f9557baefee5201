import {
  ALL_CARDS,
  HAND_SIZE,
  SEATS,
  lastTrickLimitApplies,
  mayOpenInLastTrick,
  playersAt,
  seatsAt,
  whyMomentForbidsRaise,
  type Rules,
  type Seat,
} from '@/lib/engine';
import type { Policy } from '../models/card-policy';
import type { Estimate } from '../models/chance-estimate';
import { lowestBit } from '../playout/bits';
import { SLOTS, UNDECIDED, slotsOf, type Playout } from '../playout/playout';
import { perRules } from '../playout/rules-cache';
import { outlookOf } from './outlook';

/** By the number of cards played, the seats that the rules let raise, one bit each. */
const timingOf = perRules((rules: Rules) => {
  const seatsBy = (allows: (played: number, seat: Seat) => boolean): Uint8Array =>
    Uint8Array.from({ length: HAND_SIZE * playersAt(rules) }, (_, played) =>
      seatsAt(rules).reduce<number>((mask, seat) => mask | (Number(allows(played, seat)) << seat), 0),
    );
  return {
    withWord: seatsBy((played, seat) => !whyMomentForbidsRaise(rules, played, seat, true)),
    withoutWord: seatsBy((played, seat) => !whyMomentForbidsRaise(rules, played, seat, false)),
    limited: seatsBy((played, seat) => lastTrickLimitApplies(rules, played, seat)),
  };
});

/** One game as the bidding sees it: before each card, every seat's outlook and who may raise. Indexed by cards played. */
export interface Trace {
  players: number;
  /** At `played * 4 + seat`. */
  outlooks: Int32Array;
  logOdds: Float32Array;
  turns: Uint8Array;
  /** Who may make the game's first raise, a later one, and one straight after holding. */
  mayOpen: Uint8Array;
  mayRaise: Uint8Array;
  mayCounter: Uint8Array;
  from: number;
  end: number;
  winner: number;
}

/** Traces a playout. */
export class GameTrace implements Trace {
  readonly outlooks = new Int32Array(SLOTS * SEATS.length);
  readonly logOdds = new Float32Array(SLOTS * SEATS.length);
  readonly turns = new Uint8Array(SLOTS);
  readonly mayOpen = new Uint8Array(SLOTS);
  readonly mayRaise = new Uint8Array(SLOTS);
  readonly mayCounter: Uint8Array;
  readonly players: number;
  from = 0;
  end = 0;
  winner = UNDECIDED;
  private readonly fifthLead: number;
  private readonly timing: ReturnType<typeof timingOf>;

  constructor(
    private readonly playout: Playout,
    private readonly policy: Policy,
    private readonly estimate: Estimate,
  ) {
    this.players = playout.players;
    this.fifthLead = (HAND_SIZE - 1) * playout.players;
    this.timing = timingOf(playout.rules);
    this.mayCounter = this.timing.withWord.slice();
  }

  /** Notes one seat's outlook where the playout stands, and gives its index. */
  noteSeat(seat: number): number {
    const { playout, estimate } = this;
    const at = playout.played * SEATS.length + seat;
    const logOdds = (this.logOdds[at] = estimate.logOddsOf(seat));
    this.outlooks[at] = outlookOf(playout, seat, estimate.moment, logOdds);
    return at;
  }

  /** Whether the seat's card falls short of the limit in the last trick. Imagined seats never risk a challenge. */
  isBarred(seat: number): boolean {
    const { played, held, cards, log, lookup, turn } = this.playout;
    if (!((this.timing.limited[played] >> seat) & 1)) return false;
    const own = held & slotsOf(seat);
    const lastCard = own ? cards[lowestBit(own)] : log[played - ((turn - seat) & this.playout.last)];
    return !mayOpenInLastTrick(lookup.ranking, ALL_CARDS[log[this.fifthLead]], ALL_CARDS[lastCard]);
  }

  /** A trace in which nobody calls after the moment at which the playout stands. */
  noteOnlyNow(): void {
    this.noteMoment();
    this.from = this.playout.played;
    this.end = this.from + 1;
  }

  /** Plays the game to its end. A seat that lies low plays its weakest card next. */
  record(liesLow = -1): void {
    const { playout, policy } = this;
    const untouched = liesLow < 0 ? 0 : playout.held & slotsOf(liesLow);
    for (this.from = playout.played; playout.winner() === UNDECIDED;) {
      const isLyingLow = playout.turn === liesLow && (playout.held & untouched) === untouched;
      this.noteMoment();
      playout.play(isLyingLow ? playout.weakestSlot() : policy.choose());
    }
    this.end = playout.played;
    this.winner = playout.winner();
  }

  private noteMoment(): void {
    const { played, turn } = this.playout;
    const { withWord, withoutWord } = this.timing;
    this.turns[played] = turn;
    this.mayOpen[played] = this.mayRaise[played] = withoutWord[played] | (withWord[played] & (1 << turn));
    for (let seat = 0; seat < this.players; seat++) {
      this.noteSeat(seat);
      if (played > this.fifthLead && this.isBarred(seat)) this.mayOpen[played] &= ~(1 << seat);
    }
    if (played > this.fifthLead && this.playout.rules.bidding.limitEveryRaise) this.limitLaterRaises(played);
  }

  private limitLaterRaises(played: number): void {
    this.mayRaise[played] = this.mayOpen[played];
    this.mayCounter[played] = this.timing.withWord[played];
    for (let seat = 0; seat < this.players; seat++) if (this.isBarred(seat)) this.mayCounter[played] &= ~(1 << seat);
  }
}
