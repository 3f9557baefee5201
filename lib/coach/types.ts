import {
  CALLS,
  makesOffer,
  type Call,
  type Card,
  type PerSeat,
  type Role,
  type Schlag,
  type Suit,
  type Team,
} from '@/lib/engine';
import type { Reason } from './reasons/reason';

/** People with a fault. */
export const STYLE_NAMES = ['solid', 'stubborn', 'timid', 'bluffer'] as const;
export const OPPONENTS = ['strong', ...STYLE_NAMES] as const;
export const DEFAULT_OPPONENT: Opponent = 'strong';
export const TOPICS = ['card', 'stake', 'schlag', 'trumpf'] as const;
export const ASSUMPTIONS = ['table', 'open-cards'] as const;
export const GRADES = ['best', 'fine', 'slip', 'mistake', 'blunder'] as const;
export const STRENGTHS = ['beginner', 'regular', 'expert'] as const;
/** What a seat gives away. */
export const CLUES = ['schlag', 'trumpf', 'raise', 'hold', 'silence', 'talk', 'play'] as const;

export type StyleName = (typeof STYLE_NAMES)[number];
export type Opponent = (typeof OPPONENTS)[number];
export type Topic = (typeof TOPICS)[number];
export type Assumption = (typeof ASSUMPTIONS)[number];
export type Grade = (typeof GRADES)[number];
export type Strength = (typeof STRENGTHS)[number];
export type Clue = (typeof CLUES)[number];

export type StakeAction = Call | 'stay';
export type PlainCall = Exclude<StakeAction, 'jump' | 'challenge'>;
export const isStakeAction = (action: string): action is StakeAction => ['stay', ...CALLS].includes(action);
/** A jump is a way to raise, and a challenge a way not to hold. */
export const plainCallOf = <Other extends string>(
  action: Other,
): Exclude<Other, 'jump' | 'challenge'> | 'raise' | 'go' =>
  action === 'jump' ? 'raise' : action === 'challenge' ? 'go' : (action as Exclude<Other, 'jump' | 'challenge'>);

export type Action = Card | Schlag | Suit | StakeAction;
export type BiddingError = 'early-raise' | 'wrong-raise' | 'missed-raise' | 'wrong-hold' | 'wrong-go';
export type Seed = number | string;

export interface OddsOptions {
  assume?: Assumption;
  opponent?: Opponent;
  seed?: Seed;
  /** Draws only as many deals as the strongest bot does. */
  quick?: boolean;
}

export interface AdviceOptions extends OddsOptions {
  about: Topic;
  /** False saves the work of finding the reasons. */
  explains?: boolean;
}

/** All chances and equities run from 0 to 1 and belong to the asking seat's team. */
export interface Odds {
  /** The chance to take three tricks. */
  win: number;
  /** Half of the 95% interval of the sampling noise. */
  margin: number;
}

export interface Option {
  action: Action;
  /** The chance to win the Partie. */
  equity: number;
  /** The equity lost against the best action. */
  cost: number;
  /** The standard error of `cost`. */
  noise: number;
  grade: Grade;
  /** Only on a bidding action that is not accepted. */
  error?: BiddingError;
  /** Only on a bidding action: how often the strongest bot takes it here. */
  frequency?: number;
  /** The chance to take three tricks after this card or announcement. */
  win?: number;
}

export interface Verdict {
  /** Best first. */
  options: Option[];
  /** The accepted actions, best first. */
  best: Action[];
}

export const isBold = (action: string): boolean => makesOffer(action) || action === 'hold';

/** Whether a bold call and a careful one are both accepted. */
export const isMixed = ({ best }: Verdict): boolean => best.some(isBold) && !best.every(isBold);

/** A score at which the usual reasoning does not apply. */
export type SpecialScore = 'go-loses-partie' | 'nothing-to-lose' | 'extra-point-useless';

export interface DangerousCard {
  card: Card;
  /** That an opponent holds it. */
  chance: number;
}

export interface StakeDetails {
  kind: 'raise' | 'answer';
  value: number;
  nextValue: number;
  /** Raising or holding has the higher equity exactly when `win` is above this. Null if it always or never pays. */
  breakEven: number | null;
  /** How often the others give up after a raise; 0 for an answer. */
  foldChance: number;
  /** The winning chance in the deals that go on at `nextValue`. */
  winWhenHeld: number;
  /** How often the others must give up for the raise to pay. Null if it pays without that, or if nothing helps. */
  bluffBreakEven: number | null;
  /** After staying: how often the next raise of the game is still the team's own. 0 for an answer. */
  raisesLater: number;
  /** Whether that is so often that staying means "not yet". */
  waits: boolean;
  /** Whether waiting is worth clearly more if the seat plays its weakest card next. */
  liesLow: boolean;
  /** Only where the seat may jump: how often the others give up to that. */
  jumpFoldChance?: number;
  /** Only where it may challenge, or its raise may be challenged: how often the card falls short. */
  shortChance?: number;
  special: SpecialScore | null;
  /** Whom the score gives clearly more from the extra point, if anybody. */
  pointFavours: 'us' | 'them' | null;
  /** Strongest first. */
  dangerous: DangerousCard[];
  /** For the others than the one asked about, from fewer deals. */
  byOpponent: Partial<Record<Opponent, Verdict>>;
}

/** What the Faustregeln say to a call. */
export interface ThumbCall {
  action: StakeAction;
  /** The rule that decides. */
  by: 'count' | 'no-trick' | 'score';
  count: number;
}

export interface Advice extends Odds, Verdict {
  deals: number;
  stake?: StakeDetails;
  /** In the order of telling. Only a finished analysis has them. */
  reasons?: Reason[];
  /** With the reasons: each card that the seat knows to be a trump or better. */
  roles?: Partial<Record<Card, Role>>;
  /** With the reasons for a call: what the Faustregeln say, where that is not accepted. */
  exception?: ThumbCall;
}

/** One drawn deal, played to its end by seats that see only their own cards. */
export interface SampleGame {
  /** As held at the position. */
  hands: PerSeat<Card[]>;
  schlag: Schlag;
  trumpf: Suit;
  /** The cards played from the position on. */
  moves: Card[];
  winner: Team;
}

export interface Bot {
  strength: Strength;
  style: Opponent;
}

/** Why a position is no puzzle. The last four name the cross-check under which another action came first. */
export type PuzzleFlaw =
  'no-choice' | 'lead-too-small' | 'within-noise' | 'other-seed' | 'thresholds' | 'hidden-cards' | 'open-cards';

export interface PuzzleCheck {
  /** Null if the position is a puzzle. */
  flaw: PuzzleFlaw | null;
  answer: Action;
  /** In Partie chance, over the second-best action. */
  lead: number;
  /** What `advise` gives with the same options, but for its reasons. */
  advice: Advice;
}
