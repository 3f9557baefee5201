import { pickWeighted, seededRandom, type Position, type Rules } from '@/lib/engine';
import type { OwnKind, PartnerKind } from './hand-kinds';
import type { Spot } from './spot';
import type { ChartAction, Shares } from './spot-calls';
import { spotDeals, type Example, type SpotDeal } from './spot-deals';

/** How the learnt strategy calls with one kind of hand. */
export interface Cell {
  own: OwnKind;
  partner: PartnerKind | null;
  /** Of all deals that reach the spot. */
  frequency: number;
  shares: Shares;
  examples: Example[];
}

const DEALS = { full: 8_000, quick: 500 };
const DEALS_PER_BATCH = 500;
/** Fewer say too little. */
const LEAST_DEALS = 10;
const EXAMPLES = 3;

interface Sum extends Omit<Cell, 'frequency'> {
  deals: number;
}

const cellsOf = (sums: Map<string, Sum>, total: number): Cell[] =>
  [...sums.values()]
    .filter(({ deals }) => deals >= LEAST_DEALS)
    .map(({ deals, shares, ...cell }) => ({
      ...cell,
      frequency: deals / total,
      shares: Object.fromEntries(Object.entries(shares).map(([action, sum]) => [action, sum / deals])),
    }));

/** Yields ever sharper charts. It has no cell if the rules allow no such moment. */
export function* chartOf(rules: Rules, spot: Spot, { quick = false } = {}): Generator<Cell[], Cell[]> {
  const sums = new Map<string, Sum>();
  let total = 0;
  for (const { own, partner, shares, example } of spotDeals(rules, spot, seededRandom('chart'))) {
    const sum = sums.get(`${own} ${partner}`) ?? { own, partner, deals: 0, shares: {}, examples: [] };
    sums.set(`${own} ${partner}`, sum);
    if (sum.deals++ < EXAMPLES) sum.examples.push(example());
    for (const [action, share] of Object.entries(shares) as [ChartAction, number][])
      sum.shares[action] = (sum.shares[action] ?? 0) + share;
    if (++total === DEALS[quick ? 'quick' : 'full']) break;
    if (total % DEALS_PER_BATCH === 0) yield cellsOf(sums, total);
  }
  return cellsOf(sums, total);
}

const CANDIDATES = 150;
/** So that a spot at which one call is always right still has hands to deal. */
const LEAST_WEIGHT = 0.002;

/** A hand to practise the spot on. About every second one calls for the bold answer, if any hand does. */
export function drillPosition(rules: Rules, spot: Spot, seed: number): Position | null {
  const random = seededRandom(`drill ${JSON.stringify(spot)} ${seed}`);
  const wantsBold = random() < 0.5;
  const candidates: SpotDeal[] = [];
  for (const deal of spotDeals(rules, spot, random)) if (candidates.push(deal) === CANDIDATES) break;
  if (candidates.length === 0) return null;
  function weightOf({ shares: { raise = 0, bluff = 0, hold = 0 }, plausibility }: SpotDeal): number {
    const bold = raise + bluff + hold;
    return plausibility * ((wantsBold ? bold : 1 - bold) ** 2 + LEAST_WEIGHT);
  }
  return pickWeighted(candidates, weightOf, random).example().position;
}
