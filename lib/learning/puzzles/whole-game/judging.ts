import type { Advice, StakeAction } from '@/lib/coach/types';
import { callsAt, type Step } from './steps';

/** A decision with the coach's advice on it. */
export interface Moment {
  step: Step;
  advice: Advice;
}

/** In Partie chance. Among so many decisions some are close, so a smaller error does not spoil the puzzle. */
export const SPOILS_FROM = 0.01;

/** What a call loses against the best one; nothing if the coach accepts it. */
const costOf = ({ best, options }: Advice, call: StakeAction): number =>
  best.includes(call) ? 0 : (options.find(({ action }) => action === call)?.cost ?? 0);

export const spoils = (advice: Advice, call: StakeAction): boolean => costOf(advice, call) >= SPOILS_FROM;

export const isAnswer = ({ table }: Step): boolean => table.stake.offer !== null;

/** The Partie chance that raising now gains over not raising now. Null where the reader has to answer a raise. */
export function raiseWorth({ options }: Advice): number | null {
  const [raise, stay] = ['raise', 'stay'].map((call) => options.find(({ action }) => action === call));
  return raise && stay ? raise.equity - stay.equity : null;
}

/** Whether the coach insists on raising or going here. */
const isTurningPoint = ({ step, advice }: Moment): boolean => !advice.best.includes(callsAt(step)[0]);

/**
 * The best moment of the quiet line is the first at which waiting is an error. The worth of waiting includes every
 * later raise, so a later moment can be worth more only with hindsight.
 */
export const turningPointOf = <Each extends Moment>(line: readonly Each[]): Each | undefined =>
  line.find(isTurningPoint);

/** Whether a raise after the turning point gains more than the one there. */
export function isOutshone(line: readonly Moment[], turn: Moment): boolean {
  const worth = raiseWorth(turn.advice) ?? Infinity;
  return line.slice(line.indexOf(turn)).some(({ advice }) => (raiseWorth(advice) ?? 0) > worth);
}
