import {
  ALL_CARDS,
  CARD_COUNT,
  HAND_SIZE,
  SUITS,
  announceModeOf,
  isShownTogether,
  possibleSchlaege,
  rankOf,
  rankingOf,
  schlagShownBy,
  suitOf,
  type Card,
  type Rules,
  type Schlag,
  type Suit,
} from '@/lib/engine';
import { perRules } from '../playout/rules-cache';

/** Each further card of a rank or suit makes naming it this many times as likely. */
const PULL_PER_CARD = 100;
/** The share of announcements made for no visible reason. */
const WHIM = 0.03;
/** In cards. A Kritische gains nothing from being named, yet many players count it. */
const KRITISCH_COUNTS = 0.6;
const WELI_COUNTS = 1.2;
const RECHTE_COUNTS = 1.3;
const GUTER_COUNTS = 1.6;
/** Many just count their cards, so a listener expects only this share of the liking for the Weli, Rechte and Guter. */
const SUSPECTED_CARE = 0.5;

const withCare = (care: number, counts: number): number => 1 + care * (counts - 1);

/** How people name a Schlag or a Trumpf: mostly what they hold most of. A hand is five ids from `first` on. */
export class Habit<Choice> {
  private readonly pull: Float64Array;
  private readonly shows: Uint8Array;

  constructor(
    private readonly mode: Rules['announce'],
    readonly choices: readonly Choice[],
    counts: (choice: Choice, card: Card) => number,
    shows: (choice: Choice, card: Card) => boolean,
  ) {
    const perPair = (valueOf: (choice: Choice, card: Card) => number): number[] =>
      choices.flatMap((choice) => ALL_CARDS.map((card) => valueOf(choice, card)));
    this.pull = Float64Array.from(perPair((choice, card) => PULL_PER_CARD ** counts(choice, card)));
    this.shows = Uint8Array.from(perPair((choice, card) => Number(shows(choice, card))));
  }

  /** How many cards of the hand could be shown for this choice. */
  showing(choice: number, cards: Uint8Array, first: number): number {
    let count = 0;
    for (let at = first; at < first + HAND_SIZE; at++) count += this.shows[choice * CARD_COUNT + cards[at]];
    return count;
  }

  /** How much the hand draws its holder to a choice; 0 if it has no card to show for it. */
  private appealOf(choice: number, cards: Uint8Array, first: number): number {
    const { pull, mode } = this;
    const showing = mode === 'open' ? 1 : this.showing(choice, cards, first);
    if (!showing || mode === 'ladinisch') return showing;
    let product = 1;
    for (let at = first; at < first + HAND_SIZE; at++) product *= pull[choice * CARD_COUNT + cards[at]];
    return product;
  }

  chanceOf(choice: number, cards: Uint8Array, first: number): number {
    const appeal = this.appealOf(choice, cards, first);
    if (!appeal) return 0;
    let total = appeal;
    let open = 1;
    for (let other = 0; other < this.choices.length; other++) {
      const rival = other === choice ? 0 : this.appealOf(other, cards, first);
      total += rival;
      if (rival) open++;
    }
    const whim = this.mode === 'ladinisch' ? 0 : WHIM;
    return ((1 - whim) * appeal) / total + whim / open;
  }

  chances(cards: Uint8Array, first: number): number[] {
    return this.choices.map((_, choice) => this.chanceOf(choice, cards, first));
  }

  /** `luck` runs from 0 to 1. */
  draw(cards: Uint8Array, first: number, luck: number): Choice {
    const chances = this.chances(cards, first);
    let drawn = 0;
    for (let choice = 0, left = luck; choice < chances.length && left >= 0; left -= chances[choice++]) {
      if (chances[choice]) drawn = choice;
    }
    return this.choices[drawn];
  }
}

function schlagHabit(rules: Rules, care: number): Habit<Schlag> {
  const counts = (schlag: Schlag, card: Card): number => {
    if (schlag === 'W' ? schlagShownBy(card) !== 'W' : rankOf(card) !== schlag) return 0;
    if (rules.kritische.includes(card)) return KRITISCH_COUNTS;
    return schlag === 'W' ? withCare(care, WELI_COUNTS) : 1;
  };
  return new Habit(
    announceModeOf(rules),
    possibleSchlaege(rules),
    counts,
    (schlag, card) => schlagShownBy(card) === schlag,
  );
}

function trumpfHabit(rules: Rules, care: number, schlag: Schlag): Habit<Suit> {
  const byRole = {
    kritisch: KRITISCH_COUNTS,
    guter: withCare(care, GUTER_COUNTS),
    rechte: withCare(care, RECHTE_COUNTS),
    linke: 1,
    trumpf: 1,
    plain: 0,
  };
  const shows = (trumpf: Suit, card: Card): boolean => suitOf(card) === trumpf;
  function counts(trumpf: Suit, card: Card): number {
    if (!shows(trumpf, card)) return 0;
    const role = rankingOf(rules, { schlag, trumpf }).role[card];
    // Whoever does not know the Schlag sees only trumps and Kritische.
    return isShownTogether(rules) && role !== 'kritisch' ? byRole.trumpf : byRole[role];
  }
  return new Habit(announceModeOf(rules), SUITS, counts, shows);
}

export interface Habits {
  schlag: Habit<Schlag>;
  /** By the Schlag already named. */
  trumpf: Record<Schlag, Habit<Suit>>;
}

const habitsWith = (care: number): ((rules: Rules) => Habits) =>
  perRules((rules) => ({
    schlag: schlagHabit(rules, care),
    trumpf: Object.fromEntries(
      possibleSchlaege(rules).map((schlag) => [schlag, trumpfHabit(rules, care, schlag)]),
    ) as Habits['trumpf'],
  }));

/** How bots and imagined seats announce. */
export const habitsOf = habitsWith(1);
/** What an announcement is read by. */
export const suspectedHabitsOf = habitsWith(SUSPECTED_CARE);
