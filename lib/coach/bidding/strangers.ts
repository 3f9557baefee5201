import type { Bidder } from './lookahead';
import { NO_SHIFT, StyleBidder, type Style } from './styles';

/** People who are taken for `strong` players and are not, and the share of each that a verdict expects before any call. */
export const STRANGERS = {
  quiet: { style: { raisesFrom: Infinity, goesUnder: 0, bluffs: 0 }, share: 0.33 },
  eager: { style: { raisesFrom: 0.55, goesUnder: 0.2, bluffs: 0 }, share: 0.02 },
  reckless: { style: { raisesFrom: 0.3, goesUnder: 0, bluffs: 0.5 }, share: 0.005 },
} satisfies Record<string, { style: Style; share: number }>;

/** Each is imagined at least this often, however rare it is, since a few calls can make it the likeliest. */
const LEAST_IMAGINED = 0.08;
/** Strangers seldom raise out of turn. Otherwise every quick counter of a strong player would look like theirs. */
const OUT_OF_TURN = 0.2;

/** Who the opponents are in one imagined deal, and the factor for that deal's weight. */
export interface Guise {
  /** Null where they are what they were taken for. They are `imagined` to raise on their turn only. */
  stranger: Record<'imagined' | 'read', Bidder> | null;
  weight: number;
}

export const AS_NAMED: Guise = { stranger: null, weight: 1 };

const DISGUISES = Object.values(STRANGERS).map(({ style, share }) => {
  const imagined = Math.max(share, LEAST_IMAGINED);
  const stranger = { imagined: new StyleBidder(style, NO_SHIFT), read: new StyleBidder(style, NO_SHIFT, OUT_OF_TURN) };
  return { stranger, weight: share / imagined, share, imagined };
});
const restOf = (key: 'share' | 'imagined'): number => DISGUISES.reduce((rest, each) => rest - each[key], 1);
const REALLY_STRONG: Guise = { stranger: null, weight: restOf('share') / restOf('imagined') };

/** `luck` runs from 0 to 1. */
export function guiseOfStrong(luck: number): Guise {
  for (const guise of DISGUISES) if ((luck -= guise.imagined) < 0) return guise;
  return REALLY_STRONG;
}
