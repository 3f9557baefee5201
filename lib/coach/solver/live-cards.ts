import { CARD_COUNT, DUTY, HAND_SIZE } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { SLOTS, type Playout } from '../playout/playout';

const ON_TABLE = 5;

/**
 * The cards that still matter in a playout: those held, and the one that holds the trick. They are numbered in the
 * order of `CardLookup.inOrder`, so any set of them is one small integer and the tops are its highest bits.
 */
export class LiveCards {
  readonly hands = new Int32Array(4);
  readonly beatenBy = new Int32Array(SLOTS);
  readonly beating = new Int32Array(SLOTS);
  /** The cards that must stay as they are for this one to take a trick: itself, its equals, betters and suit. */
  readonly context = new Int32Array(SLOTS);
  /** The cards that the duty to follow treats like this one. */
  readonly sameDuty = new Int32Array(SLOTS);
  readonly bindsFirst = new Int32Array(SLOTS);
  readonly bindsLater = new Int32Array(SLOTS);
  tops = 0;
  forcing = 0;
  answering = 0;
  answeringIfWinning = 0;
  ending = 0;
  /** The cards that bind somebody when led after the first trick. */
  calling = 0;
  /** The card that holds the trick. */
  best = 0;
  /** The last seat, and the last place in a trick. */
  last = 3;
  private readonly ids = new Int32Array(SLOTS);
  private readonly owners = new Int8Array(CARD_COUNT);

  load(playout: Playout): void {
    this.last = playout.last;
    const count = this.number(playout);
    this.relate(playout, count);
    this.markDuties(playout, count);
  }

  private number({ lookup, cards, held, played, best }: Playout): number {
    const { owners, hands } = this;
    for (let rest = held; rest; rest &= rest - 1) {
      const slot = lowestBit(rest);
      owners[lookup.place[cards[slot]]] = 1 + ((slot / HAND_SIZE) | 0);
    }
    if (played & this.last) owners[lookup.place[best]] = ON_TABLE;
    hands[0] = hands[1] = hands[2] = hands[3] = this.tops = this.best = 0;
    let count = 0;
    for (let place = 0; place < CARD_COUNT; place++) {
      const owner = owners[place];
      if (!owner) continue;
      owners[place] = 0;
      if (owner === ON_TABLE) this.best = count;
      else hands[owner - 1] |= 1 << count;
      if (lookup.topBit[lookup.inOrder[place]]) this.tops |= 1 << count;
      this.ids[count++] = lookup.inOrder[place];
    }
    return count;
  }

  /** Neighbours in the order tell all: one that does not beat the last is its equal, or starts the next plain suit. */
  private relate({ lookup }: Playout, count: number): void {
    const { ids, tops } = this;
    for (let from = 0, to = 1; from < count; from = to++) {
      const isTop = (tops >> from) & 1;
      for (; to < count && ((tops >> to) & 1) === isTop; to++) {
        if (lookup.beats[ids[to - 1] * CARD_COUNT + ids[to]] === isTop) break;
      }
      const run = (1 << to) - (1 << from);
      for (let card = from; card < to; card++) {
        this.beatenBy[card] = isTop ? tops & (-1 << to) : tops | (run & (-2 << card));
        this.beating[card] = isTop ? (1 << from) - 1 : run & ((1 << card) - 1);
        this.context[card] = isTop ? tops & (-1 << from) : tops | run;
      }
    }
  }

  private markDuties({ lookup, played, bound }: Playout, count: number): void {
    const { ids, bindsFirst, bindsLater } = this;
    let callingFirst = 0;
    this.forcing = this.answering = this.answeringIfWinning = this.ending = this.calling = 0;
    for (let card = 0; card < count; card++) {
      const duty = lookup.duty[ids[card]];
      if (duty & DUTY.forces) this.forcing |= 1 << card;
      if (duty & DUTY.answers) this.answering |= 1 << card;
      if (duty & DUTY.answersIfWinning) this.answeringIfWinning |= 1 << card;
      if (duty & DUTY.ends) this.ending |= 1 << card;
      if ((bindsFirst[card] = played ? 0 : lookup.bindsFirst[ids[card]])) callingFirst |= 1 << card;
      if ((bindsLater[card] = lookup.bindsLater[ids[card]])) this.calling |= 1 << card;
    }
    const { forcing, answering, answeringIfWinning, ending, calling } = this;
    for (let card = 0; card < count; card++) {
      const byLead = alike(calling, card) & alike(callingFirst, card);
      const byAnswer =
        alike(forcing, card) & alike(answering, card) & alike(answeringIfWinning, card) & alike(ending, card);
      this.sameDuty[card] = calling | callingFirst | bound ? byLead & byAnswer : -1;
    }
  }
}

/** The cards on the same side of a set as this one. */
const alike = (set: number, card: number): number => ((set >> card) & 1 ? set : ~set);
