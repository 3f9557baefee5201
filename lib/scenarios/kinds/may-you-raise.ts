import { checkPosition, whyMayNotRaise } from '@/lib/engine';
import { line, refusalLine } from '@/lib/language';
import { buttons, type Brief } from '../kind';
import type { MayYouRaiseTask } from '../task';

export function mayYouRaise({ position }: MayYouRaiseTask): Brief {
  const { table, rankings } = checkPosition(position);
  const refusal = whyMayNotRaise(rankings[0], table, position.seat, position.hand);
  const right = refusal ? 'no' : 'yes';
  const { value, raisers } = table.stake;
  return {
    question: line('task.may-raise.question'),
    input: buttons(['yes', 'no'], (option) => line(`task.option.${option}`)),
    evaluation: {
      teaches: [refusal?.code ?? 'allowed'],
      solution: [right],
      hints: [{ line: line('task.hint.who-raised') }, { line: line('task.hint.moment'), revealsLabels: true }],
      judge: ([picked]) => ({
        right: picked === right,
        summary: [line(`task.may-raise.${right}`, { next: value + 1 })],
        why: [refusal ? refusalLine(refusal) : line('task.may-raise.allowed', { raises: raisers.length })],
      }),
    },
  };
}
