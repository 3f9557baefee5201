import { isWaiting } from '@/lib/coach/advice/grade';
import type { Advice, Option, StakeDetails } from '@/lib/coach/types';
import { line, type Line } from './speaker';

export const percent = (share: number): number => Math.round(share * 100);
/** Points of Partie chance, to one decimal. */
export const points = (share: number): number => Math.round(share * 1000) / 10;

export const chanceLine = (win: number): Line => line('coach.chance', { tenths: Math.round(win * 10) });

export function stakeVerdictLine(advice: Advice): Line {
  const [action, second] = advice.best;
  const isCall = action === 'raise' || action === 'stay' || action === 'hold' || action === 'go';
  if (!isCall || second) return line('coach.verdict.either');
  return line(`coach.verdict.${isWaiting(advice) ? 'wait' : action}`);
}

type Values = Record<string, number>;

/** A raise is the last chance if waiting leads to one in fewer games than this. */
const SELDOM_LATER = 0.5;
/** From here, losing the opponents is the reason to wait. */
const SCARED_OFF = 0.2;
const STRONG_HAND = 0.7;
/** From this chance on, a raise would be no bluff. */
const DECENT_HAND = 0.45;

/** Below an even chance a raise lives on the others giving up, or else on the score. */
function raiseLine(stake: StakeDetails, win: number, values: Values): Line {
  const { foldChance, bluffBreakEven, pointFavours, raisesLater } = stake;
  const later = percent(raisesLater) === 0 ? 'never' : raisesLater < SELDOM_LATER ? 'seldom' : 'often';
  if (win >= 0.5) return line('coach.why.raise', { ...values, later });
  if (bluffBreakEven !== null && percent(foldChance) > 0) return line('coach.why.bluff', values);
  return line(pointFavours === 'us' ? 'coach.why.raise-for-score' : 'coach.why.raise', { ...values, later });
}

/** If a held raise is won more often than lost, it is not the cards that speak against it. */
function stayLine(stake: StakeDetails, win: number, values: Values): Line {
  const { foldChance, winWhenHeld, bluffBreakEven, pointFavours, waits, liesLow } = stake;
  if (liesLow) return line('coach.why.lie-low', values);
  if (waits && win >= STRONG_HAND && foldChance >= SCARED_OFF) return line('coach.why.wait-to-keep-them', values);
  if (waits) return line('coach.why.wait-and-see', values);
  if (winWhenHeld >= 0.5)
    return line(pointFavours === 'them' ? 'coach.why.stay-for-score' : 'coach.why.stay-too-thin', values);
  if (percent(foldChance) === 0) return line('coach.why.stay-never-fold', values);
  if (win >= DECENT_HAND) return line('coach.why.stay-only-better-hold', values);
  if (bluffBreakEven === null || percent(bluffBreakEven) <= percent(foldChance)) return line('coach.why.stay', values);
  return line('coach.why.stay-no-bluff', { ...values, needed: percent(bluffBreakEven) });
}

/** Where both calls are right, how the strongest bot chooses between them. */
function eitherLine({ options, stake }: Advice): Line {
  const bold = options.find(({ action }) => action === 'raise' || action === 'hold');
  return line('coach.why.either', { kind: stake?.kind ?? 'raise', tenths: Math.round(10 * (bold?.frequency ?? 0)) });
}

/** The one consideration that decides a bid. */
export function stakeReasonLine(advice: Advice): Line {
  const { best, win, stake } = advice;
  if (!stake || best.length > 1) return eitherLine(advice);
  const { value, nextValue: next, breakEven, foldChance, winWhenHeld, special } = stake;
  const values = { value, next, win: percent(win), fold: percent(foldChance), held: percent(winWhenHeld) };
  if (special === 'go-loses-partie' && best[0] === 'hold') return line('coach.why.go-loses-partie', values);
  if (special === 'nothing-to-lose' && best[0] !== 'stay' && best[0] !== 'go')
    return line('coach.why.nothing-to-lose', values);
  if (special === 'extra-point-useless' && best[0] === 'stay') return line('coach.why.extra-point-useless', values);
  if (best[0] === 'raise') return raiseLine(stake, win, values);
  if (best[0] === 'stay') return stayLine(stake, win, values);
  if (breakEven === null) return line(best[0] === 'hold' ? 'coach.why.hold-always' : 'coach.why.go-always', values);
  return line(best[0] === 'hold' ? 'coach.why.hold' : 'coach.why.go', { ...values, breakEven: percent(breakEven) });
}

/** What an error costs. A card can be the worse one although it wins as often, if it gives the hand away. */
export function costLines({ options: [best] }: Advice, { cost, grade, error, win }: Option): Line[] {
  const winsAsOften = win !== undefined && best.win !== undefined && percent(win) >= percent(best.win);
  return [
    ...(winsAsOften ? [line('coach.why.for-bidding')] : []),
    // A message can select only on a word without a hyphen.
    line('coach.cost', { cost: points(cost), grade, error: error?.replace('-', '') ?? 'none' }),
  ];
}
