import {
  CARD_IDS,
  HAND_SIZE,
  SUITS,
  announcersOf,
  callOf,
  callerOf,
  isAnnouncer,
  isBlind,
  isCallMove,
  partieAtStake,
  schlagShownBy,
  suitOf,
  teamOf,
  type Announcement,
  type Call,
  type Card,
  type CardId,
  type Position,
  type Seat,
} from '@/lib/engine';
import { habitsOf, type Habit, type Habits } from '../models/announcing-habit';
import { CardReading } from './card-reading';
import type { Estimate } from '../models/chance-estimate';
import type { Step } from './history';
import type { SamplingPlan } from './plan';
import type { Playout } from '../playout/playout';
import type { Policy } from '../models/card-policy';
import { BLUFFS_UNDER, STYLES, shiftedStyle, type Style } from '../bidding/styles';
import { OPPONENTS } from '../types';
import { logistic } from '../models/weights';

/** The share of calls made for no visible reason. It keeps every fitting deal possible. */
const ODD_CALLS = 0.05;
/** A raise that risks nothing says much less. */
const ODD_FREE_RAISES = 0.4;
/** How far a player's own figure strays from the fitted estimate. */
const BLUR = 0.05;
/** Each call read leaves fewer deals with any weight, so a long duel of raises would take minutes. */
const LATEST_CALLS_READ = 8;

interface CallMade {
  seat: Seat;
  call: Call;
  partieAtStake: boolean;
}

const above = (chance: number, threshold: number): number => logistic((chance - threshold) / BLUR);

function raiseChance({ raisesFrom, bluffs }: Style, own: number, risksNothing: boolean): number {
  const odd = risksNothing ? ODD_FREE_RAISES : ODD_CALLS;
  return odd + (1 - odd) * (above(own, raisesFrom) + bluffs * above(BLUFFS_UNDER, own));
}

const holdChance = ({ goesUnder }: Style, better: number): number =>
  goesUnder ? ODD_CALLS + (1 - ODD_CALLS) * above(better, goesUnder) : 1;

/** How likely the others were to do what they did, had they held the cards of a playout. */
export class Evidence {
  /** After `replay`: the chance of the calls made, for each of `OPPONENTS`. */
  readonly ofCalls = new Float64Array(OPPONENTS.length);
  private readonly events: (CardId | CallMade)[];
  private readonly habits: Habits;
  private readonly cards: CardReading;
  private readonly styles: Style[];
  private readonly announcers: Record<keyof Announcement, Seat>;

  constructor(
    private readonly position: Position,
    steps: readonly Step[],
    private readonly plan: SamplingPlan,
    private readonly minds: { playout: Playout; policy: Policy; estimate: Estimate },
  ) {
    this.habits = habitsOf(position.rules);
    this.cards = new CardReading(minds.playout, minds.policy);
    this.styles = OPPONENTS.map((opponent) => shiftedStyle(opponent, plan.shift));
    this.announcers = announcersOf(position.swapped);
    const read = steps.filter(({ move }) => isCallMove(move)).slice(-LATEST_CALLS_READ);
    this.events = steps.flatMap((step): (CardId | CallMade)[] => {
      const { move, before } = step;
      if (!isCallMove(move)) return [CARD_IDS[move]];
      const seat = callerOf(move);
      if (!plan.readsCalls || seat === position.seat || !read.includes(step)) return [];
      return [{ seat, call: callOf(move), partieAtStake: partieAtStake(before.stake, teamOf(seat)) }];
    });
  }

  ofAnnouncement({ schlag, trumpf }: Announcement): number {
    const { habits, announcers } = this;
    if (!this.plan.readsTable) return 1;
    const bySchlag = this.ofChoice(habits.schlag, habits.schlag.choices.indexOf(schlag), announcers.schlag);
    return bySchlag && bySchlag * this.ofChoice(habits.trumpf[schlag], SUITS.indexOf(trumpf), announcers.trumpf);
  }

  private ofChoice(habit: Habit<string>, choice: number, seat: Seat): number {
    const { cards } = this.minds.playout;
    const chance = habit.chances(cards, seat * HAND_SIZE)[choice];
    // Whoever saw the very card learns nothing from its being one of several that could have been shown.
    return chance && this.sawShownCard(seat) ? chance / habit.showing(choice, cards, seat * HAND_SIZE) : chance;
  }

  private sawShownCard(announcer: Seat): boolean {
    const { rules, seat, known, schlag, trumpf } = this.position;
    if (!isBlind(rules) || !isAnnouncer(seat)) return false;
    const shows = (card: Card): boolean =>
      announcer === this.announcers.schlag ? schlagShownBy(card) === schlag : suitOf(card) === trumpf;
    return known?.[announcer]?.some(shows) ?? false;
  }

  /** Plays the history on a started playout, and returns the chance of the cards played. */
  replay(): number {
    const { playout } = this.minds;
    // What a blind seat believed when it chose a card is too uncertain to read anything from.
    const unread = this.plan.readsTable ? playout.blindSeats | (1 << this.position.seat) : 0b1111;
    this.cards.start();
    for (let style = 0; style < OPPONENTS.length; style++) this.ofCalls[style] = 1;
    for (const event of this.events) {
      if (typeof event !== 'number') this.weighCall(event);
      else {
        const slot = playout.slotOf(event);
        if (!((unread >> playout.turn) & 1)) this.cards.read(slot);
        playout.play(slot);
      }
    }
    return this.cards.chance();
  }

  private weighCall({ seat, call, partieAtStake }: CallMade): void {
    if (call !== 'raise' && partieAtStake) return;
    const { estimate } = this.minds;
    const own = estimate.chanceOf(seat);
    const better = call === 'raise' ? own : Math.max(own, estimate.chanceOf(seat ^ 2));
    const isPartner = teamOf(seat) === teamOf(this.position.seat);
    for (let index = 0; index < OPPONENTS.length; index++) {
      const style = isPartner ? STYLES.solid : this.styles[index];
      this.ofCalls[index] *= call === 'raise' ? raiseChance(style, own, partieAtStake) : holdChance(style, better);
    }
  }
}
