import * as z from 'zod/mini';
import { DEFAULT_OPPONENT } from '@/lib/coach/types';
import { checkPosition, refuse, type Position, type Signs } from '@/lib/engine';
import { signCodeOf, signsToGive, type Sign } from '@/lib/house/signs/signals';
import { line, paragraph } from '@/lib/language';
import { defineKind, type Brief, type CoachedEvaluation, type Evaluation } from '@/lib/scenarios/kind';
import { opponentSchema } from '@/lib/scenarios/task-fields';
import { positionUnder, writtenOpponent, writtenPosition, writtenSigns } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';
import { bidding, decisionAt, type BiddingTask } from '@/lib/scenarios/kinds/bidding/bidding';
import { playACard, type PlayACardTask } from '@/lib/scenarios/kinds/play/play-a-card';
import { checkAllowed, clubSchema, explain, optionsFor, optionsOf } from './sign-options';

/** The partner's signs are acted out, not named. With an opponent it asks for a call, else for the best card. */
const signalled = { kind: z.literal('UseSigns'), position: positionSchema, club: clubSchema };
const taskSchema = z.discriminatedUnion('about', [
  z.object({ ...signalled, about: z.literal('stake'), opponent: opponentSchema }),
  z.object({ ...signalled, about: z.literal('card') }),
]);
type UseSignsTask = z.infer<typeof taskSchema>;

/** The ordinary task that is left once the signs are read. */
export function decisionOf(task: UseSignsTask): BiddingTask | PlayACardTask {
  const { position } = task;
  if (!('opponent' in task)) return { kind: 'PlayACard', position, goal: 'best' };
  return { kind: decisionAt(position), position, opponent: task.opponent };
}

const signsIn = ({ signs }: Position): Signs => signs ?? refuse({ code: 'no-answer' });

export function signsShown({ position, club }: UseSignsTask): Sign[] {
  const [ranking] = checkPosition(position).rankings;
  return signsToGive(signCodeOf(position.rules, club), ranking, signsIn(position));
}

function brief(task: UseSignsTask): Brief {
  const { position, club } = task;
  checkAllowed(position.rules);
  const [ranking] = checkPosition(position).rankings;
  const shown = optionsFor(optionsOf(signCodeOf(position.rules, club), ranking, signsIn(position)), signsShown(task));
  const reading =
    shown.length > 0
      ? shown.flatMap(explain)
      : [line('task.signs.nothing', { trumps: signsIn(position).trumps !== undefined })];

  function withReading(evaluation: Evaluation | CoachedEvaluation): Evaluation | CoachedEvaluation {
    if ('question' in evaluation)
      return { ...evaluation, withAdvice: (advice) => withReading(evaluation.withAdvice(advice)) };
    return {
      ...evaluation,
      judge(answer) {
        const verdict = evaluation.judge(answer);
        return { ...verdict, why: [paragraph(reading), ...verdict.why] };
      },
    };
  }

  const decision = decisionOf(task);
  const ordinary = decision.kind === 'PlayACard' ? playACard.brief(decision) : bidding.brief(decision);
  return { ...ordinary, evaluation: withReading(ordinary.evaluation) };
}

export const decideBySigns = defineKind({
  task: taskSchema,
  written: { ...writtenPosition, signs: writtenSigns, opponent: writtenOpponent, goal: z.optional(z.literal('best')) },
  pose({ kind, goal, opponent = DEFAULT_OPPONENT, ...spec }, rules, club): UseSignsTask {
    const task = { kind, position: positionUnder(rules, spec), club };
    return goal ? { ...task, about: 'card' } : { ...task, about: 'stake', opponent };
  },
  brief,
});
