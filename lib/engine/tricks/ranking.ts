import { checkSchlag, type Announcement } from './announcement';
import { ALL_CARDS, RANKS, SUITS, WELI, cardOf, deckOf, heightOf, rankOf, suitOf, type Card } from '../basics/cards';
import type { Rules } from '../basics/rules';

/** Strongest first. */
export const ROLES = ['kritisch', 'guter', 'rechte', 'linke', 'trumpf', 'plain'] as const;
export type Role = (typeof ROLES)[number];

/** What Schlag and Trumpf make of every card. */
export interface Ranking extends Announcement {
  rules: Rules;
  role: Record<Card, Role>;
  /** Higher is stronger. The Linken share one value; plain cards compare only within a suit. */
  strength: Record<Card, number>;
}

const ROLE_STEP = 10;

/** The card that would be the Rechte, were it not kritisch. */
export const schlagInTrumpf = ({ schlag, trumpf }: Announcement): Card =>
  schlag === 'W' ? WELI : cardOf(trumpf, schlag);

function cardAboveRechte({ schlag, trumpf }: Announcement): Card | null {
  if (schlag === 'W') return null;
  return cardOf(trumpf, schlag === 'A' ? '7' : RANKS[RANKS.indexOf(schlag) + 1]);
}

function roleOf(rules: Rules, announcement: Announcement, card: Card): Role {
  if (rules.kritische.includes(card)) return 'kritisch';
  if (rules.guter && card === cardAboveRechte(announcement)) return 'guter';
  if (card === schlagInTrumpf(announcement)) return 'rechte';
  if (rankOf(card) === announcement.schlag) return 'linke';
  if (suitOf(card) === announcement.trumpf || (card === WELI && rules.weli === 'trumpf')) return 'trumpf';
  return 'plain';
}

function strengthWithinRole(rules: Rules, role: Role, card: Card): number {
  if (role === 'kritisch') return rules.kritische.length - rules.kritische.indexOf(card);
  if (role !== 'trumpf' && role !== 'plain') return 0;
  // With 36 cards a Weli that is always trump still ranks under the trump suit's own six.
  return card === WELI ? 0 : heightOf(card) + 1;
}

const perCard = <T>(valueOf: (card: Card) => T): Record<Card, T> =>
  Object.fromEntries(ALL_CARDS.map((card) => [card, valueOf(card)])) as Record<Card, T>;

const cache = new WeakMap<Rules, Map<string, Ranking>>();

/** Refuses a Schlag that the rules do not allow. The same rules and announcement give the same object. */
export function rankingOf(rules: Rules, written: Announcement): Ranking {
  const announcement = { schlag: checkSchlag(rules, written.schlag), trumpf: written.trumpf };
  const rankings = cache.get(rules) ?? new Map<string, Ranking>();
  const key = announcement.trumpf + announcement.schlag;
  const known = rankings.get(key);
  if (known) return known;

  const role = perCard((card) => roleOf(rules, announcement, card));
  const strength = perCard(
    (card) => (ROLES.length - 1 - ROLES.indexOf(role[card])) * ROLE_STEP + strengthWithinRole(rules, role[card], card),
  );
  const ranking = { ...announcement, rules, role, strength };
  cache.set(rules, rankings.set(key, ranking));
  return ranking;
}

export const cardsWithRole = (ranking: Ranking, role: Role): Card[] =>
  strongestFirst(
    ranking,
    deckOf(ranking.rules.deck).filter((card) => ranking.role[card] === role),
  );

export const strongestFirst = (ranking: Ranking, cards: readonly Card[]): Card[] =>
  cards.toSorted(
    (a, b) => ranking.strength[b] - ranking.strength[a] || SUITS.indexOf(suitOf(a)) - SUITS.indexOf(suitOf(b)),
  );

/** All cards but the plain ones, strongest first, equal cards together. */
export function tiersOf(ranking: Ranking): Card[][] {
  const cards = strongestFirst(ranking, deckOf(ranking.rules.deck)).filter((card) => ranking.role[card] !== 'plain');
  const strengths = new Set(cards.map((card) => ranking.strength[card]));
  return [...strengths].map((strength) => cards.filter((card) => ranking.strength[card] === strength));
}

/** The cards above the ordinary trumps, strongest first. */
export const topCardsOf = (ranking: Ranking): Card[] =>
  ROLES.slice(0, ROLES.indexOf('trumpf')).flatMap((role) => cardsWithRole(ranking, role));

/** Whether `card` takes the trick from `best`, which lies on the table and holds it so far. */
export function beats(ranking: Ranking, card: Card, best: Card): boolean {
  if (ranking.strength[card] <= ranking.strength[best]) return false;
  return ranking.role[card] !== 'plain' || suitOf(card) === suitOf(best);
}
