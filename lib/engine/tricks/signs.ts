import { HAND_SIZE, type Card } from '../basics/cards';
import { cardsWithRole, topCardsOf, type Ranking } from './ranking';
import { refuse } from '../basics/refusal';
import { isBlind, type Rules } from '../basics/rules';

/** What a player signalled about the five cards dealt. Every top card not signalled is denied. */
export interface Signs {
  cards: readonly Card[];
  linke: number;
}

/** What the rules let partners learn of each other's cards. In blind play a sign would name a role that one of them does not know. */
export function partnersShare(rules: Rules): 'signs' | 'look' | 'nothing' {
  if (rules.deuten === 'one-look') return 'look';
  return rules.deuten === 'allowed' && !isBlind(rules) ? 'signs' : 'nothing';
}

/** The cards that have a sign of their own. The Linken are equal, so they are only counted. */
export const hasOwnSign = (ranking: Ranking, card: Card): boolean =>
  ['kritisch', 'guter', 'rechte'].includes(ranking.role[card]);

/** Strongest first. */
export const cardsWithOwnSign = (ranking: Ranking): Card[] =>
  topCardsOf(ranking).filter((card) => hasOwnSign(ranking, card));

export const signsFor = (ranking: Ranking, hand: readonly Card[]): Signs => ({
  cards: hand.filter((card) => hasOwnSign(ranking, card)),
  linke: hand.filter((card) => ranking.role[card] === 'linke').length,
});

/** What the signs still say about the cards that the partner holds, after playing `played`. */
export function signsStillHeld(ranking: Ranking, signs: Signs, played: readonly Card[]): Signs {
  const given = signsFor(ranking, signs.cards);
  const linkePlayed = signsFor(ranking, played).linke;
  return {
    cards: given.cards.filter((card) => !played.includes(card)),
    linke: Math.max(0, signs.linke - linkePlayed),
  };
}

interface PartnerFacts {
  played: readonly Card[];
  knownHeld: readonly Card[];
  /** Every card seen or known anywhere but with the partner. */
  elsewhere: readonly Card[];
}

export function checkSigns(ranking: Ranking, signs: Signs, { played, knownHeld, elsewhere }: PartnerFacts): void {
  for (const card of signs.cards) {
    if (!hasOwnSign(ranking, card)) refuse({ code: 'sign-not-top-card', card });
    if (elsewhere.includes(card)) refuse({ code: 'sign-contradicted', card });
  }
  const held = signsStillHeld(ranking, signs, played);
  const known = signsFor(ranking, knownHeld);
  const denied = known.cards.find((card) => !held.cards.includes(card));
  if (denied) refuse({ code: 'sign-missing', card: denied });

  const linkeLeft = cardsWithRole(ranking, 'linke').filter(
    (card) => !elsewhere.includes(card) && !played.includes(card),
  );
  const unsigned = knownHeld.length - known.cards.length - known.linke;
  const fitsHand = held.cards.length + held.linke + unsigned <= HAND_SIZE - played.length;
  if (!fitsHand || held.linke > linkeLeft.length || known.linke > held.linke) refuse({ code: 'signs-impossible' });
}
