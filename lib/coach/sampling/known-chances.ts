import { CARD_COUNT } from '@/lib/engine';
import type { Guise } from '../bidding/strangers';
import type { HiddenHands } from './hidden-hands';

/** As in a last trick. With more, the same deal is seldom drawn twice. */
const MOST_HIDDEN = 3;

const hiddenSlotsOf = ({ gaps }: HiddenHands): number[] =>
  gaps.flatMap(({ first, size }) => Array.from({ length: size }, (_, filled) => first + filled));

export const dealsRecur = (hands: HiddenHands): boolean => hiddenSlotsOf(hands).length <= MOST_HIDDEN;

/** Keeps how likely the evidence is in each deal. Where calls and silences disagree, a verdict draws each thousands of times. */
export class KnownChances {
  private readonly byGuise = new Map<Guise, Map<number, number>>();
  private readonly slots: number[];

  constructor(
    hands: HiddenHands,
    private readonly cards: Uint8Array,
  ) {
    this.slots = hiddenSlotsOf(hands);
  }

  /** For the deal that is now in `cards`. */
  of(guise: Guise, workOut: () => number): number {
    let known = this.byGuise.get(guise);
    if (!known) this.byGuise.set(guise, (known = new Map<number, number>()));
    let deal = 0;
    for (const slot of this.slots) deal = deal * CARD_COUNT + this.cards[slot];
    let chance = known.get(deal);
    if (chance === undefined) known.set(deal, (chance = workOut()));
    return chance;
  }
}
