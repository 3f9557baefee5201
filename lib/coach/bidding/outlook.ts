import { countBits } from '../playout/bits';
import type { Playout } from '../playout/playout';
import { TRICK_STATES } from '../models/chance-estimate';
import { STANDINGS } from '../models/seat-view';

/** The upper ends of the bands of winning chance that a bidder tells apart. */
const BAND_ENDS = [0.03, 0.07, 0.12, 0.17, 0.23, 0.3, 0.38, 0.46, 0.54, 0.62, 0.7, 0.78, 0.86, 0.93, 0.975, 1];
export const BANDS = BAND_ENDS.length;
export const MOMENTS = STANDINGS * TRICK_STATES;

/**
 * All that an imagined seat bids by, besides the stake: the tricks won, the cards lying, its place in the trick, who
 * holds it, the band of its own chance, and what the cards so far have given away. As the bits of one number.
 */
export type Outlook = number;

const STEPS_PER_UNIT = 32;
const WIDEST_LOG_ODDS = 4;
const BAND_BY_LOG_ODDS = Uint8Array.from({ length: 2 * WIDEST_LOG_ODDS * STEPS_PER_UNIT + 1 }, (_, step) =>
  BAND_ENDS.findIndex((end) => (step + 0.5) / STEPS_PER_UNIT - WIDEST_LOG_ODDS < Math.log(end / (1 - end))),
);

/** How many Kritische and Schläge have fallen, up to four. A blind seat cannot tell, and has a figure of its own. */
export const FALLEN_COUNTS = 6;
const BLIND = FALLEN_COUNTS - 1;
/** How many seats of each team have once failed to take a trick from the other. */
export const OUTDONE_COUNTS = 3 * 3;

function givenAway({ blindSeats, playedTops, lookup, outdone }: Playout, seat: number): number {
  if ((blindSeats >> seat) & 1) return BLIND;
  const ours = outdone >> (seat & 1);
  const theirs = outdone >> (~seat & 1);
  const outdoneCounts = ((ours & 1) + ((ours >> 2) & 1)) * 3 + (theirs & 1) + ((theirs >> 2) & 1);
  return (outdoneCounts << 3) | Math.min(countBits(playedTops & lookup.signedTops), BLIND - 1);
}

export function outlookOf(playout: Playout, seat: number, moment: number, logOdds: number): Outlook {
  const bounded = Math.max(-WIDEST_LOG_ODDS, Math.min(WIDEST_LOG_ODDS, logOdds));
  const band = BAND_BY_LOG_ODDS[((bounded + WIDEST_LOG_ODDS) * STEPS_PER_UNIT) | 0];
  return (givenAway(playout, seat) << 13) | (moment << 4) | band;
}

export const bandIn = (outlook: Outlook): number => outlook & 15;
export const momentIn = (outlook: Outlook): number => (outlook >> 4) & 511;
export const fallenIn = (outlook: Outlook): number => (outlook >> 13) & 7;
export const outdoneIn = (outlook: Outlook): number => outlook >> 16;
export const isOnTurnIn = (outlook: Outlook): boolean =>
  ((momentIn(outlook) >> 3) & 3) === ((momentIn(outlook) >> 1) & 3);

/** The chance that each band stands for. */
export const BAND_MIDDLES = BAND_ENDS.map((end, band) => (end + (BAND_ENDS[band - 1] ?? 0)) / 2);

/** How long ago the last raise came: no card has fallen since, it came in this trick, or in an earlier one. */
export const JUST_NOW = 0;
export const THIS_TRICK = 1;
export const EARLIER = 2;
