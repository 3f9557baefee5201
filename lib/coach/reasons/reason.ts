import type { Card, Role, Schlag, Suit } from '@/lib/engine';
import type { Clue, SpecialScore } from '../types';

/** As seen from the asking seat. */
export type Who = 'partner' | 'left' | 'right' | 'opponents';

/** Any of these cards, or so many top cards, or so many cards that are a trump or better. */
export type Holding = { anyOf: Card[] } | { least: number; of: 'top' | 'trump' };

/** For whom the present trick would be the third. */
export type Decides = 'us' | 'them' | 'both' | null;

/** What the cards at hand and on the table are worth. */
export type StrengthReason =
  /** Own cards that each bring a trick. `rest` are the other cards that are a trump or better. */
  | { code: 'sure-tricks'; cards: Card[]; rest: Card[]; needed: number }
  /** The own cards that are a trump or better, out of `size`. For a blind seat, those that are so in most deals. */
  | { code: 'hand'; cards: Card[]; size: number; isGuess: boolean }
  /** The same of the partner. Signs only count the Linken and the small trumps, and may leave out all trumps. */
  | { code: 'partner'; cards: Card[]; linke: number; small: number; by: 'look' | 'signs' | 'top-signs' }
  | { code: 'unbeatable'; cards: Card[] }
  /** The cards above `over` that the opponents may hold, or with null the top cards, and how often they hold one. */
  | { code: 'threats'; over: Card | 'linke' | null; cards: Card[]; chance: number }
  /** The side whose opponents need just one more trick, while it needs more itself. */
  | { code: 'no-trick-to-spare'; side: 'us' | 'them' }
  | {
      code: 'trick';
      /** The card that holds the present trick. */
      card: Card;
      holder: 'self' | 'partner' | 'opponents';
      /** The cheapest card with which the seat could still take it from the opponents. */
      answer: Card | null;
      /** How often the team ends up with the trick. */
      chance: number;
      /** How often somebody of the other side is still to play, and holds a card above `answer`, or else `card`. */
      beatable: number;
      decides: Decides;
    };

/** What the others have given away. */
export type InferredReason =
  | {
      code: 'inference';
      clue: Clue;
      who: Who;
      holding: Holding;
      /** How often they have it, and how often they would without this clue. */
      chance: number;
      without: number;
      /** A card that they left standing. */
      passed?: Card;
      /** After their silence they did raise. */
      isLate?: true;
    }
  /** Failed to follow, and so holds no ordinary trump. */
  | { code: 'no-trumps'; who: Who }
  /** For a blind seat: the likeliest Schlag and Trumpf. */
  | { code: 'announcement'; schlag: Schlag; schlagChance: number; trumpf: Suit; trumpfChance: number };

export type CallReason =
  | { code: 'score'; special: SpecialScore; value: number }
  /** How often the team wins if the partner has the holding, or if the opponents lack it. */
  | { code: 'hope'; who: Who; holding: Holding; win: number }
  /** How often the opponents have the holding, and how often they then hold a raise. */
  | { code: 'stay-with'; holding: Holding; chance: number; holds: number }
  /** How often they have the holding, and how often they give up without it. */
  | { code: 'go-without'; holding: Holding; chance: number; goes: number }
  /** They hold a raise this often, and not for the cards in their hands. */
  | { code: 'stay-anyway'; cause: 'style' | 'score' | 'trick' | 'tricks'; holds: number };

/** Each is about one option, its `action`. */
export type OptionReason =
  | {
      code: 'card';
      action: Card;
      does: CardEffect;
      /** The card that held the trick before, and whether it is the partner's. */
      lying: Card | null;
      isPartners: boolean;
      isLast: boolean;
      /** An opponent's card stays on top, and the partner cannot beat it either. */
      isLost: boolean;
      /** What an opponent after this seat may hold above the card, or above the partner's if that stays on top. */
      beatenBy: Card[];
      /** How often the team takes this trick. */
      trick: number;
      decides: Decides;
      /** The stronger cards that stay in the hand, of those that are a trump or better. */
      keeps: Card[];
    }
  /** For a blind seat: what the card is in most deals. */
  | { code: 'role'; action: Card; role: Role | 'schlag'; chance: number }
  /** How often this lead makes an opponent follow with a trump or better that loses. */
  | { code: 'draws'; action: Card; chance: number }
  /** Why the card is worse than the best. `later` is how often it takes a later trick if it is kept. */
  | { code: 'worse'; action: Card; fault: CardFault; does: CardEffect; isLost: boolean; trick: number; later: number }
  /** The own cards that become Rechte or Linke, and how many such cards are left for the others. */
  | { code: 'schlag'; action: Schlag; cards: Card[]; left: number }
  /** The Schlag lifts as many cards as the best one, but higher ones, which gain less. */
  | { code: 'high-anyway'; action: Schlag }
  /** With the Schlag unknown, `cards` are all of that suit. */
  | { code: 'trumpf'; action: Suit; guter: Card | null; rechte: Card | null; cards: Card[] }
  /** The Rechte that this Trumpf brings would be a Linke under the best one. */
  | { code: 'linke-anyway'; action: Suit; card: Card }
  /** How often the opponents hold the Rechte, which the best Trumpf gives to this seat. */
  | { code: 'their-rechte'; action: Suit; chance: number };

/** Null where a blind seat cannot tell. */
type CardEffect = 'leads' | 'takes' | 'stays-under' | null;
export type CardFault = 'loses-trick' | 'wasted' | 'too-dear' | 'worse-later' | 'bidding';

/** A fact about the deals behind a verdict. Every chance is a weighted share of them, and cards come strongest first. */
export type Reason = StrengthReason | InferredReason | CallReason | OptionReason;
export type ReasonOf<Code extends Reason['code']> = Extract<Reason, { code: Code }>;
