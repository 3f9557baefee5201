import { CARD_IDS, HAND_SIZE, deckOf, geberAt, lookupOf, rankingOf, type Random, type Rules } from '@/lib/engine';
import { habitsOf } from '../models/announcing-habit';
import { fillAtRandom } from './fill-hands';
import { handsAround, type HiddenHands } from './hidden-hands';
import { ImaginedTable } from './imagined-table';

/** A table of imagined seats, dealt again and again. */
export class FreshTable extends ImaginedTable {
  private readonly pool: Uint8Array;
  private readonly nothingKnown: HiddenHands;

  constructor(readonly rules: Rules) {
    super(rules);
    this.nothingKnown = handsAround([[], [], [], []], rules);
    this.pool = Uint8Array.from(deckOf(rules.deck), (card) => CARD_IDS[card]);
  }

  deal(random: Random): void {
    const { playout, rules } = this;
    const habits = habitsOf(rules);
    fillAtRandom(this.nothingKnown, this.pool, playout.cards, random);
    const schlag = habits.schlag.draw(playout.cards, 0, random());
    const trumpf = habits.trumpf[schlag].draw(playout.cards, geberAt(rules) * HAND_SIZE, random());
    playout.start(lookupOf(rankingOf(rules, { schlag, trumpf })), random());
  }
}
