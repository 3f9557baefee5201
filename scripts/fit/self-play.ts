import { FreshTable } from '@/lib/coach/sampling/fresh-table';
import type { Random } from '@/lib/engine';

/** A table whose seats can also try cards that they would not choose. */
export class SelfPlay extends FreshTable {
  /** Draws from the chances that `Policy.rateAsChances` left. */
  drawSlot(count: number, random: Random): number {
    let index = 0;
    for (let left = random(); index < count - 1 && (left -= this.policy.scores[index]) > 0;) index++;
    return this.policy.slots[index];
  }
}
