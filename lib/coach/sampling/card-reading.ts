import { SEATS, type Random } from '@/lib/engine';
import type { ImaginedTable } from './imagined-table';

/** The shares of a player's cards that follow the fitted policy, follow the rule of thumb, or have no visible reason. */
interface Manner {
  fitted: number;
  casual: number;
  /** Keeps every fitting deal possible. */
  odd: number;
}

/** A declined trick means thrift from one and weakness from the other, so a seat keeps its manner for the whole game. */
const THOUGHTFUL: Manner = { fitted: 0.93, casual: 0.05, odd: 0.02 };
const CASUAL: Manner = { fitted: 0.05, casual: 0.92, odd: 0.03 };
const CASUAL_PLAYERS = 0.15;
/** People play less sharply than the fitted policy. */
const SHARPNESS = 0.7;
/** The fitted policy barely tells like cards apart. Players do: a card is this much as likely where a weaker one would do. */
const NEEDLESSLY_DEAR = { discard: 0.08, other: 0.37 };
/** A thoughtful seat that takes the game for decided lies low or stops trying. It throws its weakest card, or else any. */
const IDLE_THROWS_WEAKEST = 0.95;

/** A seat gives up sooner than it relaxes: it is idle four times in ten at a chance of 10%, but not that often before 98%. */
const idlenessAt = (chance: number): number => 0.04 + 0.9 * (2 * chance - 1) ** (chance < 0.5 ? 4 : 24);

/** How likely the seats were to play the cards that they did, had they held those of a playout. */
export class CardReading {
  private readonly ifThoughtful = new Float64Array(SEATS.length);
  private readonly ifCasual = new Float64Array(SEATS.length);

  constructor(private readonly minds: ImaginedTable) {}

  start(): void {
    for (let seat = 0; seat < SEATS.length; seat++) this.ifThoughtful[seat] = this.ifCasual[seat] = 1;
  }

  /** Call before the seat on turn plays this slot. */
  read(slot: number): void {
    const { playout, policy, estimate } = this.minds;
    const legal = playout.legalSlots();
    if (legal === 1 << slot) return;
    const count = policy.rateAsChances(legal, SHARPNESS);
    let index = 0;
    while (index < count - 1 && policy.slots[index] !== slot) index++;
    const fitted = this.thriftyChance(index, count);
    const casual = policy.casualChance(index, count);
    const trying = THOUGHTFUL.fitted * fitted + THOUGHTFUL.casual * casual + THOUGHTFUL.odd / count;
    const idle = IDLE_THROWS_WEAKEST * policy.weakestChance(index, count) + (1 - IDLE_THROWS_WEAKEST) / count;
    this.ifThoughtful[playout.turn] *= trying + idlenessAt(estimate.chanceOf(playout.turn)) * (idle - trying);
    this.ifCasual[playout.turn] *= CASUAL.fitted * fitted + CASUAL.casual * casual + CASUAL.odd / count;
  }

  /** The chance that `rateAsChances` left for a card, once the needlessly dear ones are marked down. */
  private thriftyChance(index: number, count: number): number {
    const { policy } = this.minds;
    const { scores } = policy;
    let total = 0;
    for (let at = 0; at < count; at++) {
      if (policy.isDearer(at, count))
        scores[at] *= policy.isDiscard(at) ? NEEDLESSLY_DEAR.discard : NEEDLESSLY_DEAR.other;
      total += scores[at];
    }
    return scores[index] / total;
  }

  chanceOf(seat: number): number {
    return (1 - CASUAL_PLAYERS) * this.ifThoughtful[seat] + CASUAL_PLAYERS * this.ifCasual[seat];
  }

  /** Draws those of these seats who play casually, by how well that explains their cards so far. One bit each. */
  casualAmong(seats: readonly number[], random: Random): number {
    let casual = 0;
    for (const seat of seats)
      if (random() * this.chanceOf(seat) < CASUAL_PLAYERS * this.ifCasual[seat]) casual |= 1 << seat;
    return casual;
  }
}
