import { logistic } from '../models/weights';
import type { StyleName } from '../types';
import type { Trace } from './game-trace';
import type { Bidder } from './lookahead';
import { BAND_MIDDLES, bandIn, isOnTurnIn } from './outlook';
import type { Offer } from './stake-tree';

export interface Style {
  /** Raises when it puts its chance at this or more. */
  raisesFrom: number;
  /** Gives up under this chance; 0 for never. */
  goesUnder: number;
  /** The share of its turns at which it raises with a chance under `BLUFFS_UNDER`. */
  bluffs: number;
}

export const BLUFFS_UNDER = 0.3;

export const STYLES: Record<StyleName, Style> = {
  solid: { raisesFrom: 0.65, goesUnder: 0.25, bluffs: 0 },
  stubborn: { raisesFrom: 0.65, goesUnder: 0, bluffs: 0 },
  timid: { raisesFrom: 0.85, goesUnder: 0.4, bluffs: 0 },
  bluffer: { raisesFrom: 0.6, goesUnder: 0.25, bluffs: 0.25 },
};

/** Added to a bidder's thresholds, to see whether a verdict hangs on them. */
export interface Shift {
  raise: number;
  go: number;
}

export const NO_SHIFT: Shift = { raise: 0, go: 0 };

/** Each raise of the others leaves this share of a player's odds. */
const RESPECT = 2 / 3;
/** How far a player's own figure strays from the fitted estimate. */
const BLUR = 0.025;

const above = (chance: number, threshold: number): number => logistic((chance - threshold) / BLUR);

function respecting(chance: number, raises: number): number {
  const lowered = chance * RESPECT ** raises;
  return lowered / (lowered + 1 - chance);
}

/** A player with a style. They think of raising when it is their turn. */
export class StyleBidder implements Bidder {
  /** By the others' raises so far, and then by band. */
  private readonly raising: number[][] = [];
  private readonly holding: number[][] = [];

  constructor(
    private readonly style: Style,
    private readonly shift: Shift,
    /** How readily they raise out of turn, as a share of how readily on it. */
    private readonly outOfTurn = 0,
  ) {}

  // Raises alternate, so the others made every second one.
  raises({ level }: Offer, { outlooks }: Trace, at: number, chances: Float64Array, from: number, to: number): void {
    const theirs = (level + 1) >> 1;
    const byBand = (this.raising[theirs] ??= BAND_MIDDLES.map((own) => this.raiseChance(respecting(own, theirs))));
    const chance = (isOnTurnIn(outlooks[at]) ? 1 : this.outOfTurn) * byBand[bandIn(outlooks[at])];
    for (let index = from; index < to; index++) chances[index] = chance;
  }

  holds({ level }: Offer, { outlooks }: Trace, at: number): number {
    const theirs = (level + 2) >> 1;
    const byBand = (this.holding[theirs] ??= BAND_MIDDLES.map((own) => this.holdChance(respecting(own, theirs))));
    return byBand[bandIn(outlooks[at])];
  }

  private raiseChance(chance: number): number {
    return above(chance, this.style.raisesFrom + this.shift.raise) + this.style.bluffs * above(BLUFFS_UNDER, chance);
  }

  private holdChance(chance: number): number {
    return this.style.goesUnder ? above(chance, this.style.goesUnder + this.shift.go) : 1;
  }
}
