import { CARD_IDS, ROLES, type Card, type CardLookup, type Role } from '@/lib/engine';
import { countBits } from '../playout/bits';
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

export const bitsOf = ({ topBit }: CardLookup, cards: readonly Card[]): number =>
  cards.reduce((bits, card) => bits | topBit[CARD_IDS[card]], 0);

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
  if (seats.length === 0) return [];
  const holdings = [...namedHoldings(scene, who), ...KINDS];
  const [first, second = first] = seats;
  return holdings.map((holding): Split => {
    const isNamed = 'anyOf' in holding;
    const named = isNamed ? bitsOf(deals[0].lookup, holding.anyOf) : ~0;
    const [least, topsOnly] = isNamed ? [1, false] : [holding.least, holding.of === 'top'];
    const split: Split = { holding, having: [], lacking: [], chance: 0 };
    let total = 0;
    for (const deal of deals) {
      // Every top card has a sign.
      const wanted = topsOnly ? deal.lookup.signedTops : named;
      const has = countBits((deal.strong[first] | deal.strong[second]) & wanted) >= least;
      (has ? split.having : split.lacking).push(deal);
      total += deal.weight;
      if (has) split.chance += deal.weight;
    }
    return { ...split, chance: split.chance / total };
  });
}

/** The first of those with the highest score. */
export const bestBy = <Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined =>
  items.toSorted((a, b) => Math.round(1e9 * (score(b) - score(a)))).at(0);
