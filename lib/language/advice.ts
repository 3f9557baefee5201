import type { Advice, Option, StakeDetails } from '@/lib/coach/types';
import { line, type Line } from './speaker';

export const percent = (share: number): number => Math.round(share * 100);
/** Points of Partie chance, to one decimal. */
export const points = (share: number): number => Math.round(share * 1000) / 10;

export const chanceLine = (win: number): Line => line('coach.chance', { tenths: Math.round(win * 10) });

export function stakeVerdictLine({ best: [action, second] }: Advice): Line {
  const isCall = action === 'raise' || action === 'stay' || action === 'hold' || action === 'go';
  return line(isCall && !second ? `coach.verdict.${action}` : 'coach.verdict.either');
}

type Values = Record<string, number>;

/** Below an even chance a raise lives on the others giving up, or else on the score. */
function raiseLine({ foldChance, bluffBreakEven }: StakeDetails, win: number, values: Values): Line {
  if (win >= 0.5) return line('coach.why.raise', values);
  const isBluff = bluffBreakEven !== null && percent(foldChance) > 0;
  return line(isBluff ? 'coach.why.bluff' : 'coach.why.raise-for-score', values);
}

/** If a held raise is won more often than lost, it is the score that speaks against it, not the cards. */
function stayLine({ foldChance, winWhenHeld, bluffBreakEven }: StakeDetails, values: Values): Line {
  if (winWhenHeld >= 0.5) return line('coach.why.stay-for-score', values);
  if (percent(foldChance) === 0) return line('coach.why.stay-never-fold', values);
  if (bluffBreakEven === null || percent(bluffBreakEven) <= percent(foldChance)) return line('coach.why.stay', values);
  return line('coach.why.stay-no-bluff', { ...values, needed: percent(bluffBreakEven) });
}

/** The one consideration that decides a bid. */
export function stakeReasonLine({ best, win, stake }: Advice): Line {
  if (!stake || best.length > 1) return line('coach.why.either');
  const { value, nextValue: next, breakEven, foldChance, winWhenHeld, special } = stake;
  const values = { value, next, win: percent(win), fold: percent(foldChance), held: percent(winWhenHeld) };
  if (special === 'go-loses-partie' && best[0] === 'hold') return line('coach.why.go-loses-partie', values);
  if (special === 'nothing-to-lose' && best[0] !== 'stay' && best[0] !== 'go')
    return line('coach.why.nothing-to-lose', values);
  if (special === 'extra-point-useless' && best[0] === 'stay') return line('coach.why.extra-point-useless', values);
  if (best[0] === 'raise') return raiseLine(stake, win, values);
  if (best[0] === 'stay') return stayLine(stake, values);
  if (breakEven === null) return line(best[0] === 'hold' ? 'coach.why.hold-always' : 'coach.why.go-always', values);
  return line(best[0] === 'hold' ? 'coach.why.hold' : 'coach.why.go', { ...values, breakEven: percent(breakEven) });
}

// A message can select only on a word without a hyphen.
export const costLine = ({ cost, grade, error }: Option): Line =>
  line('coach.cost', { cost: points(cost), grade, error: error?.replace('-', '') ?? 'none' });
