import * as z from 'zod/mini';
import {
  RuleError,
  applyMove,
  attempt,
  callMove,
  cardShortOfLimit,
  checkPosition,
  playOf,
  raisedValue,
  whyMayNotRaise,
  type Situation,
} from '@/lib/engine';
import { line, refusalLine } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { positionUnder, writtenPosition } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';

const taskSchema = z.object({
  kind: z.literal('MayYouRaise'),
  position: positionSchema,
  /** Asks about the jump, or about answering for the team, instead of a plain raise. */
  call: z.optional(z.enum(['jump', 'hold'])),
});
type MayYouRaiseTask = z.infer<typeof taskSchema>;

const YES_OR_NO = buttons(['yes', 'no'], (option) => line(`task.option.${option}`));

function briefOnRareCall(situation: Situation, call: 'jump' | 'hold'): Brief {
  const after = attempt(() => applyMove(playOf(situation), callMove(situation.position.seat, call)));
  const refusal = after instanceof RuleError ? after.refusal : null;
  const right = refusal ? 'no' : 'yes';
  return {
    question: line(`task.may-${call}.question`),
    input: YES_OR_NO,
    evaluation: oneRightAnswer({
      teaches: [refusal?.code ?? 'allowed', call],
      solution: [right],
      hints: [{ line: line(`task.may-${call}.hint`) }, { line: line('task.hint.moment'), revealsLabels: true }],
      summary: line(refusal ? 'task.may-raise.no' : `task.may-${call}.yes`),
      why: [refusal ? refusalLine(refusal) : line(`task.may-${call}.allowed`)],
    }),
  };
}

function brief({ position, call }: MayYouRaiseTask): Brief {
  const situation = checkPosition(position);
  if (call) return briefOnRareCall(situation, call);
  const { table, rankings } = situation;
  const refusal = whyMayNotRaise(rankings[0], table, position.seat, position.hand);
  const card = !refusal && cardShortOfLimit(rankings[0], table, position.seat, position.hand);
  const right = refusal ? 'no' : 'yes';
  const { raisers } = table.stake;
  const allowed = card
    ? line('task.may-raise.at-risk', { card })
    : line('task.may-raise.allowed', { raises: raisers.length });
  return {
    question: line('task.may-raise.question'),
    input: YES_OR_NO,
    evaluation: oneRightAnswer({
      teaches: [refusal?.code ?? 'allowed', ...(card ? ['last-trick-limit'] : [])],
      solution: [right],
      hints: [{ line: line('task.hint.who-raised') }, { line: line('task.hint.moment'), revealsLabels: true }],
      summary: line(`task.may-raise.${right}`, { next: raisedValue(table.stake) }),
      why: [refusal ? refusalLine(refusal) : allowed],
    }),
  };
}

export const mayYouRaise = defineKind({
  task: taskSchema,
  written: { ...writtenPosition, call: taskSchema.shape.call },
  pose: (spec, rules) => ({
    kind: spec.kind,
    position: positionUnder(rules, spec),
    ...(spec.call && { call: spec.call }),
  }),
  brief,
});
