import {
  CARD_IDS,
  HAND_SIZE,
  SEATS,
  SUITS,
  announcersOf,
  isAnnouncer,
  isBlind,
  isCallMove,
  schlagShownBy,
  suitOf,
  type Announcement,
  type Card,
  type CardId,
  type Position,
  type Seat,
  type Situation,
} from '@/lib/engine';
import type { Bidder } from '../bidding/lookahead';
import { suspectedHabitsOf, type Habit, type Habits } from '../models/announcing-habit';
import { CallReading, type Reading } from './call-reading';
import { CardReading } from './card-reading';
import { CLUE_COUNT, clueAt } from './clues';
import type { Step } from './history';
import { type ImaginedTable } from './imagined-table';
import type { SamplingPlan } from './plan';
import { talkReadings } from './talk-reading';

/** Each call read leaves fewer deals with any weight, so a long duel of raises would take minutes. */
const LATEST_CALLS_READ = 8;

const [SCHLAG, TRUMPF, RAISE, PLAY] = (['schlag', 'trumpf', 'raise', 'play'] as const).map((clue) => clueAt(clue, 0));

const ALL_SEATS = 0b1111;

type Event = CardId | Reading;

const isSilence = (event: Event): boolean =>
  typeof event !== 'number' && SEATS.some((seat) => event.at === clueAt('silence', seat));

/** How likely the others were to do what they did, had they held the cards of a playout. */
export class Evidence {
  /** By `clueAt`: the factors of that chance in the latest deal. */
  readonly clues = new Array<number>(CLUE_COUNT).fill(1);
  /** Whether any silence is read. There are many and each says little, so they get a replay of their own. */
  readonly hasSilences: boolean;
  readonly cards: CardReading;
  private readonly deeds: Event[];
  private readonly silences: Event[];
  private readonly habits: Habits;
  private readonly announcers: Record<keyof Announcement, Seat>;
  private readonly position: Position;
  /** By seat. */
  private readonly sawCardOf: boolean[];

  constructor(
    situation: Situation,
    steps: readonly Step[],
    private readonly plan: SamplingPlan,
    private readonly minds: ImaginedTable,
  ) {
    const { position, table } = situation;
    this.position = position;
    this.habits = suspectedHabitsOf(position.rules);
    this.cards = new CardReading(minds);
    this.announcers = announcersOf(position.swapped, position.rules);
    this.sawCardOf = SEATS.map((seat) => this.sawShownCard(seat));
    const calls = plan.readsTable ? new CallReading(position.seat, plan) : null;
    const unread = steps.filter(({ move }) => isCallMove(move)).slice(0, -LATEST_CALLS_READ);
    const talk = plan.readsTable ? (position.talk ?? []) : [];
    const talkAfter = (moves: number): Reading[] =>
      talk
        .filter(({ after }) => after === moves)
        .flatMap((spoken) => talkReadings(situation, spoken, minds.playout, plan.opponent));
    const eventsOf = (step: Step, index: number): Event[] => {
      const readings = [
        ...talkAfter(index),
        ...(calls && !unread.includes(step) ? calls.readingsOf(step.before, step.move) : []),
      ];
      return isCallMove(step.move) ? readings : [...readings, CARD_IDS[step.move]];
    };
    const events = [
      ...steps.flatMap(eventsOf),
      ...talkAfter(steps.length),
      ...(calls?.silencesBefore(table, position.seat) ?? []),
    ];
    this.hasSilences = events.some(isSilence);
    this.deeds = events.filter((event) => !isSilence(event));
    this.silences = events.filter((event) => typeof event === 'number' || isSilence(event));
  }

  ofAnnouncement({ schlag, trumpf }: Announcement): number {
    const { habits, announcers, clues } = this;
    if (!this.plan.readsTable) return 1;
    const bySchlag = this.ofChoice(habits.schlag, habits.schlag.choices.indexOf(schlag), announcers.schlag);
    const byTrumpf = bySchlag && this.ofChoice(habits.trumpf[schlag], SUITS.indexOf(trumpf), announcers.trumpf);
    clues[SCHLAG + announcers.schlag] = bySchlag;
    clues[TRUMPF + announcers.trumpf] = byTrumpf;
    return bySchlag * byTrumpf;
  }

  private ofChoice(habit: Habit<string>, choice: number, seat: Seat): number {
    const { cards } = this.minds.playout;
    const chance = habit.chanceOf(choice, cards, seat * HAND_SIZE);
    // Whoever saw the very card learns nothing from its being one of several that could have been shown.
    return chance && this.sawCardOf[seat] ? chance / habit.showing(choice, cards, seat * HAND_SIZE) : chance;
  }

  private sawShownCard(announcer: Seat): boolean {
    const { rules, seat, known, schlag, trumpf } = this.position;
    if (!isBlind(rules) || !isAnnouncer(seat)) return false;
    const shows = (card: Card): boolean =>
      announcer === this.announcers.schlag ? schlagShownBy(card) === schlag : suitOf(card) === trumpf;
    return known?.[announcer]?.some(shows) ?? false;
  }

  /** Plays the history on a started playout, and returns the chance of its cards, calls and talk. */
  ofDeeds(stranger: Bidder | null): number {
    const { clues, cards, plan, position } = this;
    // What a blind seat believed when it chose a card is too uncertain to read anything from.
    const unread = plan.readsTable ? this.minds.playout.blindSeats | (1 << position.seat) : ALL_SEATS;
    for (let at = RAISE; at < PLAY; at++) clues[at] = 1;
    cards.start();
    let chance = this.replay(this.deeds, stranger, unread);
    for (let seat = 0; seat < SEATS.length; seat++) chance *= clues[PLAY + seat] = cards.chanceOf(seat);
    return chance;
  }

  /** After `ofDeeds`, on a playout that is started again. */
  ofSilences(stranger: Bidder | null): number {
    return this.replay(this.silences, stranger, ALL_SEATS);
  }

  /** Gives the chance of the readings. The cards of the seats in `unread` are only played. */
  private replay(events: readonly Event[], stranger: Bidder | null, unread: number): number {
    const { playout, trace } = this.minds;
    let ofAll = 1;
    for (const event of events) {
      if (typeof event !== 'number') {
        const chance = event.chanceIn(trace, stranger);
        this.clues[event.at] *= chance;
        ofAll *= chance;
      } else {
        const slot = playout.slotOf(event);
        if (!((unread >> playout.turn) & 1)) this.cards.read(slot);
        playout.play(slot);
      }
    }
    return ofAll;
  }
}
