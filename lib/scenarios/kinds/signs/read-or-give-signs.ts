import * as z from 'zod/mini';
import { refuse, signsFor, type Card } from '@/lib/engine';
import { meaningOf, signCodeOf, signsToGive, type Sign } from '@/lib/house/signs/signals';
import { line, roleLine, type Line } from '@/lib/language';
import { defineKind, labelsHint, oneRightAnswer, type Answer, type Brief } from '@/lib/scenarios/kind';
import { onTable } from '@/lib/scenarios/task-fields';
import { announced, writtenCards } from '@/lib/scenarios/written';
import { cardsOnTable, rankingOnTable } from '@/lib/scenarios/kinds/cards/cards-on-table';
import {
  checkAllowed,
  clubSchema,
  explain,
  gestureLine,
  meaningLine,
  optionsFor,
  optionsOf,
  type Option,
} from './sign-options';

/** `cards` is the hand that is signalled: the partner's to read, the reader's own to give. */
const taskSchema = z.object({ kind: z.enum(['ReadSigns', 'GiveSigns']), ...onTable, club: clubSchema });
type SignsTask = z.infer<typeof taskSchema>;

/** What the figure acts out for the options that a reader picked. */
export function signsPicked(task: SignsTask, answer: Answer): Sign[] {
  return optionsOf(signCodeOf(task.rules, task.club), rankingOnTable(task))
    .filter(({ id }) => answer.includes(id))
    .flatMap(({ sign, times }) => Array<Sign>(times).fill(sign));
}

/** Reading and giving are one judge: the buttons show the meanings for one, and the gestures for the other. */
function brief(task: SignsTask): Brief {
  checkAllowed(task.rules);
  const reads = task.kind === 'ReadSigns';
  const ranking = rankingOnTable(task);
  const code = signCodeOf(task.rules, task.club);
  const options = optionsOf(code, ranking);
  const given = signsToGive(code, ranking, signsFor(ranking, task.cards));
  if (given.length === 0) refuse({ code: 'no-answer' });
  const right = optionsFor(options, given);
  const solution = right.map(({ id }) => id);
  const cardsOf = ({ sign }: Option): Card[] => task.cards.filter((card) => meaningOf(ranking, card) === sign.means);

  function why(answer: Answer): Line[] {
    const missed = right.filter(({ id }) => !answer.includes(id));
    const stray = options.find(({ id }) => answer.includes(id) && !solution.includes(id));
    const roles = reads ? [] : missed.flatMap(cardsOf).map((card) => roleLine(ranking, card));
    const lines = [...roles.slice(0, 2), ...right.flatMap(explain)];
    if (!stray) return lines;
    if (given.includes(stray.sign)) return [...lines, line('task.signs.miscounted')];
    return [...lines, line('task.signs.stray', { reads }), ...explain(stray)];
  }

  return {
    question: line(reads ? 'task.signs.read' : 'task.signs.give'),
    input: {
      mode: 'set',
      options: options.map(({ id }) => id),
      labels: Object.fromEntries(
        options.map(({ id, sign, times }) => [id, (reads ? meaningLine : gestureLine)(sign, times)]),
      ),
    },
    evaluation: oneRightAnswer({
      teaches: given.map(({ means }) => means),
      solution,
      hints: [{ line: line(reads ? 'task.hint.read-signs' : 'task.hint.give-signs') }, labelsHint],
      summary: line('task.signs.count', { reads, count: given.length }),
      why,
    }),
  };
}

export const readOrGiveSigns = defineKind({
  task: taskSchema,
  written: { ...announced, hand: writtenCards },
  pose: (spec, rules, club) => ({ kind: spec.kind, ...cardsOnTable(rules, spec, spec.hand), club }),
  brief,
});
