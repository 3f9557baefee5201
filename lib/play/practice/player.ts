import type { Action, Advice, Option, Topic } from '@/lib/coach/types';
import {
  CALLS,
  RuleError,
  announcersChoose,
  applyStep,
  attempt,
  callOf,
  isCard,
  legalCalls,
  resultOf,
  seatOnTurn,
  seatToOpen,
  type CallMove,
  type Refusal,
  type Step,
} from '@/lib/engine';
import type { GameInPartie } from './record';

const isCall = (step: Step): step is CallMove => CALLS.some((call) => step.slice(1) === `:${call}`);

/** The engine takes a card or an opening step from whoever is on turn, so this also asks whether that is the player. */
export function whyNotStep({ round, seat }: GameInPartie, step: Step): Refusal | null {
  const { game, opening } = round;
  const actor = !game ? seatToOpen(opening) : isCard(step) ? seatOnTurn(game.table) : Number(step[0]);
  if (actor !== seat) return { code: 'others-turn' };
  const next = attempt(() => applyStep(round, step));
  return next instanceof RuleError ? next.refusal : null;
}

/** A step as the coach would name it, if the coach warns about such steps. */
export function choiceOf(step: Step): { about: 'card' | 'stake'; action: Action } | null {
  if (isCard(step)) return { about: 'card', action: step };
  return isCall(step) ? { about: 'stake', action: callOf(step) } : null;
}

export function costlyOption(advice: Advice, step: Step): Option | undefined {
  return advice.options.find(
    ({ action, grade }) => action === choiceOf(step)?.action && (grade === 'mistake' || grade === 'blunder'),
  );
}

/** What the player could ask the coach about now. */
export function hintTopics({ round, seat }: GameInPartie): Topic[] {
  const { game, opening } = round;
  if (resultOf(round) || round.asked) return [];
  if (!game) {
    const { stage, rules } = opening;
    return seatToOpen(opening) === seat && announcersChoose(rules) && (stage === 'schlag' || stage === 'trumpf')
      ? [stage]
      : [];
  }
  const bidding: Topic[] = legalCalls(game, seat).length > 0 ? ['stake'] : [];
  if (game.table.stake.offer) return bidding;
  return seatOnTurn(game.table) === seat ? ['card', ...bidding] : [];
}
