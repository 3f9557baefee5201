import * as z from 'zod/mini';
import { checkPosition, raisedValue, whyMayNotRaise } from '@/lib/engine';
import { line, refusalLine } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { positionUnder, writtenPosition } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';

const taskSchema = z.object({ kind: z.literal('MayYouRaise'), position: positionSchema });
type MayYouRaiseTask = z.infer<typeof taskSchema>;

function brief({ position }: MayYouRaiseTask): Brief {
  const { table, rankings } = checkPosition(position);
  const refusal = whyMayNotRaise(rankings[0], table, position.seat, position.hand);
  const right = refusal ? 'no' : 'yes';
  const { raisers } = table.stake;
  return {
    question: line('task.may-raise.question'),
    input: buttons(['yes', 'no'], (option) => line(`task.option.${option}`)),
    evaluation: oneRightAnswer({
      teaches: [refusal?.code ?? 'allowed'],
      solution: [right],
      hints: [{ line: line('task.hint.who-raised') }, { line: line('task.hint.moment'), revealsLabels: true }],
      summary: line(`task.may-raise.${right}`, { next: raisedValue(table.stake) }),
      why: [refusal ? refusalLine(refusal) : line('task.may-raise.allowed', { raises: raisers.length })],
    }),
  };
}

export const mayYouRaise = defineKind({
  task: taskSchema,
  written: writtenPosition,
  pose: (spec, rules) => ({ kind: spec.kind, position: positionUnder(rules, spec) }),
  brief,
});
