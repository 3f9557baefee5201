import { habitsOf } from '@/lib/coach/models/announcing-habit';
import { fillAtRandom } from '@/lib/coach/sampling/fill-hands';
import { handsAround } from '@/lib/coach/sampling/hidden-hands';
import { ImaginedTable } from '@/lib/coach/sampling/imagined-table';
import { CARD_IDS, GEBER, HAND_SIZE, deckOf, rankingOf, lookupOf, type Random, type Rules } from '@/lib/engine';

const NOTHING_KNOWN = handsAround([[], [], [], []]);

/** A table of imagined seats, dealt again and again. */
export class SelfPlay extends ImaginedTable {
  private readonly pool: Uint8Array;

  constructor(readonly rules: Rules) {
    super(rules);
    this.pool = Uint8Array.from(deckOf(rules.deck), (card) => CARD_IDS[card]);
  }

  deal(random: Random): void {
    const { playout, rules } = this;
    const habits = habitsOf(rules);
    fillAtRandom(NOTHING_KNOWN, this.pool, playout.cards, random);
    const schlag = habits.schlag.draw(playout.cards, 0, random());
    const trumpf = habits.trumpf[schlag].draw(playout.cards, GEBER * HAND_SIZE, random());
    playout.start(lookupOf(rankingOf(rules, { schlag, trumpf })), random());
  }

  /** Draws from the chances that `Policy.rateAsChances` left. */
  drawSlot(count: number, random: Random): number {
    let index = 0;
    for (let left = random(); index < count - 1 && (left -= this.policy.scores[index]) > 0;) index++;
    return this.policy.slots[index];
  }
}
