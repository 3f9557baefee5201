import stored from '@/content/coach/endings.json';
import { tablesForTwo } from '../models/tables-for-two';
import { TEAMS, announceModeOf, hasPartners, type Rules } from '@/lib/engine';
import { familyOf, type Family } from '../models/weights';
import { counterTo, type Offer, type StakeTree } from './stake-tree';

/** How games ended between strong bidders, at a score of a certain shape. */
export interface Endings {
  /** See `shapeOf`. */
  shape: number[];
  /** By team and then by the number of offers held: the share of games in which that team wrote. */
  written: number[][];
}

export type GameKind = Family | 'blind' | 'ladinisch';
export const gameKindOf = (rules: Rules): GameKind => {
  const mode = announceModeOf(rules);
  return mode === 'open' ? familyOf(rules) : mode;
};

export const storedEndings = (rules: Rules): Endings[] =>
  hasPartners(rules) ? stored[gameKindOf(rules)] : tablesForTwo().endings[familyOf(rules)];

/** How much each of a team's first three offers counts when shapes are compared. */
const STEP_WEIGHTS = [1, 0.4, 0.1];

/** All that the score does to a game: which offers there are, and what each adds to a win and to a loss. */
export function shapeOf({ rungs: [first], open }: StakeTree): number[] {
  return TEAMS.flatMap((team) => {
    let offer: Offer | null = open?.raiser === team ? open : first.offers[team];
    return STEP_WEIGHTS.flatMap((weight) => {
      const parts = offer && !offer.pointless ? [offer === open ? 3 : 1, offer.gain, offer.risk] : [0, 0, 0];
      offer = offer && (offer === open ? offer.held.offers[team] : counterTo(offer));
      return parts.map((part) => part * weight);
    });
  });
}

export const distanceBetween = (a: readonly number[], b: readonly number[]): number =>
  a.reduce((sum, part, index) => sum + Math.abs(part - b[index]), 0);

export function nearestEndings(known: readonly Endings[], shape: readonly number[]): Endings {
  const distances = known.map((endings) => distanceBetween(endings.shape, shape));
  return known[distances.indexOf(Math.min(...distances))];
}

/** Team 0's Partie chance if games end like this. Offers that the tree lacks count as the last one that it has. */
export function chanceWith({ written }: Endings, { rungs, open }: StakeTree): number {
  const byValue = [...new Map(rungs.map(({ stake, paid }) => [stake.value, paid])).values()];
  // Nobody gives up the Partie, so such a game ends like one without an offer, which is also its shape.
  const paid = open && !open.pointless ? [[open.gone, open.gone], ...byValue] : byValue;
  let [sum, total] = [0, 0];
  for (const team of TEAMS) {
    written[team].forEach((share, held) => {
      sum += share * paid[Math.min(held, paid.length - 1)][team];
      total += share;
    });
  }
  return sum / total;
}
