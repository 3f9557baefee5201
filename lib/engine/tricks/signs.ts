import { hasPartners } from '../basics/seats';
import { HAND_SIZE, rankOf, type Card } from '../basics/cards';
import { cardsWithRole, topCardsOf, type Ranking } from './ranking';
import { refuse } from '../basics/refusal';
import { isBlind, type Rules } from '../basics/rules';

/** The ordinary trumps of these ranks have a sign each. The small ones share one. */
export const HIGH_TRUMP_RANKS = ['A', 'K', 'O', 'U'] as const;

export interface TrumpSigns {
  cards: readonly Card[];
  small: number;
}

/** What a player signalled about the five cards dealt. Every top card not signalled is denied. */
export interface Signs {
  cards: readonly Card[];
  linke: number;
  /** With this, every trump not signalled is denied too. Without it, the signs say nothing of trumps. */
  trumps?: TrumpSigns;
}

/** What the rules let partners learn of each other's cards. In blind play a sign would name a role that one of them does not know. */
export function partnersShare(rules: Rules): 'signs' | 'look' | 'nothing' {
  if (!hasPartners(rules)) return 'nothing';
  if (rules.deuten === 'one-look') return 'look';
  return rules.deuten === 'allowed' && !isBlind(rules) ? 'signs' : 'nothing';
}

/** The top cards that have a sign of their own. The Linken are equal, so they are only counted. */
export const hasOwnSign = (ranking: Ranking, card: Card): boolean =>
  ['kritisch', 'guter', 'rechte'].includes(ranking.role[card]);

/** Strongest first. */
export const cardsWithOwnSign = (ranking: Ranking): Card[] =>
  topCardsOf(ranking).filter((card) => hasOwnSign(ranking, card));

export const isHighTrump = (ranking: Ranking, card: Card): boolean =>
  ranking.role[card] === 'trumpf' && HIGH_TRUMP_RANKS.some((rank) => rank === rankOf(card));

export const isSmallTrump = (ranking: Ranking, card: Card): boolean =>
  ranking.role[card] === 'trumpf' && !isHighTrump(ranking, card);

/** The true signs for the top cards alone. */
export const topSignsFor = (ranking: Ranking, hand: readonly Card[]): Signs => ({
  cards: hand.filter((card) => hasOwnSign(ranking, card)),
  linke: hand.filter((card) => ranking.role[card] === 'linke').length,
});

export const trumpSignsFor = (ranking: Ranking, hand: readonly Card[]): TrumpSigns => ({
  cards: hand.filter((card) => isHighTrump(ranking, card)),
  small: hand.filter((card) => isSmallTrump(ranking, card)).length,
});

/** The true signs for everything but the plain cards. */
export const signsFor = (ranking: Ranking, hand: readonly Card[]): Required<Signs> => ({
  ...topSignsFor(ranking, hand),
  trumps: trumpSignsFor(ranking, hand),
});

/** The cards that the signs name exactly. */
export const cardsSignalled = ({ cards, trumps }: Signs): Card[] => [...cards, ...(trumps?.cards ?? [])];

/** How many cards the signs tell of. */
export const countSignalled = (signs: Signs): number =>
  cardsSignalled(signs).length + signs.linke + (signs.trumps?.small ?? 0);

/** Whether these signs would have told of the card. */
export const signsCover = (ranking: Ranking, { trumps }: Signs, card: Card): boolean =>
  ranking.role[card] === 'trumpf' ? trumps !== undefined : ranking.role[card] !== 'plain';

/** What the signs still say about the cards that the partner holds, after playing `played`. */
export function signsStillHeld(ranking: Ranking, { cards, linke, trumps }: Signs, played: readonly Card[]): Signs {
  const gone = signsFor(ranking, played);
  const unplayed = (signalled: readonly Card[]): Card[] => signalled.filter((card) => !played.includes(card));
  return {
    cards: topSignsFor(ranking, unplayed(cards)).cards,
    linke: Math.max(0, linke - gone.linke),
    ...(trumps && {
      trumps: {
        cards: trumpSignsFor(ranking, unplayed(trumps.cards)).cards,
        small: Math.max(0, trumps.small - gone.trumps.small),
      },
    }),
  };
}

interface PartnerFacts {
  played: readonly Card[];
  knownHeld: readonly Card[];
  /** Every card seen or known anywhere but with the partner. */
  elsewhere: readonly Card[];
}

export function checkSigns(ranking: Ranking, signs: Signs, { played, knownHeld, elsewhere }: PartnerFacts): void {
  for (const card of signs.cards) if (!hasOwnSign(ranking, card)) refuse({ code: 'sign-not-top-card', card });
  for (const card of signs.trumps?.cards ?? [])
    if (!isHighTrump(ranking, card)) refuse({ code: 'sign-not-high-trump', card });
  for (const card of cardsSignalled(signs)) if (elsewhere.includes(card)) refuse({ code: 'sign-contradicted', card });

  const held = signsStillHeld(ranking, signs, played);
  const covered = knownHeld.filter((card) => signsCover(ranking, signs, card));
  const known = signsFor(ranking, covered);
  const denied = cardsSignalled(known).find((card) => !cardsSignalled(held).includes(card));
  if (denied) refuse({ code: 'sign-missing', card: denied });

  const left = signsFor(
    ranking,
    [...cardsWithRole(ranking, 'linke'), ...cardsWithRole(ranking, 'trumpf')].filter(
      (card) => !elsewhere.includes(card) && !played.includes(card),
    ),
  );
  const small = held.trumps?.small ?? 0;
  const fitsHand = countSignalled(held) + knownHeld.length - covered.length <= HAND_SIZE - played.length;
  const fitsLinke = known.linke <= held.linke && held.linke <= left.linke;
  const fitsSmall = known.trumps.small <= small && small <= left.trumps.small;
  if (!fitsHand || !fitsLinke || !fitsSmall) refuse({ code: 'signs-impossible' });
}
