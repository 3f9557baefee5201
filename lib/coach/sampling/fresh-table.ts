import { CARD_IDS, GEBER, HAND_SIZE, deckOf, lookupOf, rankingOf, type Random, type Rules } from '@/lib/engine';
import { habitsOf } from '../models/announcing-habit';
import { fillAtRandom } from './fill-hands';
import { handsAround } from './hidden-hands';
import { ImaginedTable } from './imagined-table';

const NOTHING_KNOWN = handsAround([[], [], [], []]);

/** A table of imagined seats, dealt again and again. */
export class FreshTable extends ImaginedTable {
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
}
