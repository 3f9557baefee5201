import { ROLES, type Card, type Role } from '@/lib/engine';
import type { RecordedDeal } from './deal-record';
import type { Holding, Who } from './reason';
import type { Scene } from './scene';

/** Nobody takes in a longer list. */
const MOST_NAMED = 3;
const KINDS: Holding[] = [
  { least: 2, of: 'top' },
  { least: 1, of: 'top' },
  { least: 2, of: 'trump' },
  { least: 1, of: 'trump' },
];

export const isTop = (role: Role): boolean => ROLES.indexOf(role) < ROLES.indexOf('trumpf');

export interface Split {
  holding: Holding;
  /** The deals in which they have it, and the others. */
  having: RecordedDeal[];
  lacking: RecordedDeal[];
  /** The weighted share of the first. */
  chance: number;
}

/** The strongest one, two or three cards that they may hold. Equal cards come together or not at all. */
function namedHoldings(scene: Scene, who: Who): Holding[] {
  const { ranking } = scene;
  if (!ranking) return [];
  const cards = scene.mayHold(ranking, scene.seatsOf(who)).filter((card) => ranking.role[card] !== 'plain');
  const most = cards.slice(0, MOST_NAMED).every((card) => isTop(ranking.role[card])) ? MOST_NAMED : MOST_NAMED - 1;
  return cards.slice(0, most).flatMap((card, index) => {
    const next = cards.at(index + 1);
    const isAllTops = index > 1 && (!next || !isTop(ranking.role[next]));
    const splitsEquals = next && ranking.strength[next] === ranking.strength[card];
    return isAllTops || splitsEquals ? [] : [{ anyOf: cards.slice(0, index + 1) }];
  });
}

/** The deals, divided by each thing that can be said of a hand in a few words. Named cards come first. */
export function splitsOf(scene: Scene, who: Who, deals = scene.deals): Split[] {
  const seats = scene.seatsOf(who);
  const holdings = [...namedHoldings(scene, who), ...KINDS];
  const splits = holdings.map((holding): Split => ({ holding, having: [], lacking: [], chance: 0 }));
  const total = deals.reduce((sum, { weight }) => sum + weight, 0);
  for (const deal of deals) {
    const { role } = deal.ranking;
    const strong: Card[] = [];
    for (const seat of seats) for (const card of deal.hands[seat]) if (role[card] !== 'plain') strong.push(card);
    const counts = { trump: strong.length, top: strong.filter((card) => isTop(role[card])).length };
    for (const split of splits) {
      const { holding } = split;
      const has =
        'anyOf' in holding ? holding.anyOf.some((card) => strong.includes(card)) : counts[holding.of] >= holding.least;
      (has ? split.having : split.lacking).push(deal);
      if (has) split.chance += deal.weight / total;
    }
  }
  return splits;
}

/** The first of those with the highest score. */
export const bestBy = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => Math.round(1e9 * (score(b) - score(a)))).at(0);
