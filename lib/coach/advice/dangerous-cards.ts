import { CARD_COUNT, CARD_IDS, seatsAt, teamOf, type Card, type Situation } from '@/lib/engine';
import { lowestBit } from '../playout/bits';
import { slotsOf, type Playout } from '../playout/playout';
import type { DangerousCard } from '../types';

const MOST_SHOWN = 6;

/** Counts how often the opponents hold each top card. For a blind seat a card counts in the deals where it is a top. */
export class Danger {
  private readonly held = new Float64Array(CARD_COUNT);
  private readonly strength = new Float64Array(CARD_COUNT);
  private readonly theirSlots: number;
  private readonly cards: Card[];
  private total = 0;

  constructor({ position, unseen, held }: Situation) {
    const theirs = seatsAt(position.rules).filter((seat) => teamOf(seat) !== teamOf(position.seat));
    this.theirSlots = theirs.reduce<number>((slots, seat) => slots | slotsOf(seat), 0);
    this.cards = [...unseen, ...theirs.flatMap((seat) => held[seat])];
  }

  add({ held, cards, lookup }: Playout, weight: number): void {
    this.total += weight;
    for (let rest = held & this.theirSlots; rest; rest &= rest - 1) {
      const card = cards[lowestBit(rest)];
      if (!lookup.topBit[card]) continue;
      this.held[card] += weight;
      this.strength[card] += weight * lookup.strength[card];
    }
  }

  strongest(): DangerousCard[] {
    const strengthOf = (card: Card): number => Math.round(this.strength[CARD_IDS[card]] / this.held[CARD_IDS[card]]);
    return this.cards
      .filter((card) => this.held[CARD_IDS[card]] > 0)
      .sort((a, b) => strengthOf(b) - strengthOf(a))
      .slice(0, MOST_SHOWN)
      .map((card) => ({ card, chance: this.held[CARD_IDS[card]] / this.total }));
  }
}
