import { STRANGERS } from '@/lib/coach/bidding/strangers';
import { STYLES, type Style } from '@/lib/coach/bidding/styles';
import { pickWeighted, type Random } from '@/lib/engine';

/**
 * Whom the strategy learns against. Half of its rivals have a fault, so that of many almost equal strategies it finds
 * one that profits from faults. More quiet ones would gain little, and let a best response gain 0.10 points a game.
 */
const RIVALS: [style: Style | null, share: number][] = [
  [null, 0.5],
  [STRANGERS.quiet.style, 0.33],
  [STRANGERS.eager.style, 0.06],
  [STRANGERS.reckless.style, 0.03],
  [STYLES.solid, 0.03],
  [STYLES.timid, 0.04],
  [STYLES.bluffer, 0.01],
];

/** Null for the sparring partner, who learns to exploit the strategy. */
export const drawRival = (random: Random): Style | null => pickWeighted(RIVALS, ([, share]) => share, random)[0];
