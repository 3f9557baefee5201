import * as z from 'zod/mini';
import { refuse, signsFor, topSignsFor, type Card, type Signs } from '@/lib/engine';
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

/** `cards` is the hand that is signalled: the partner's to read, the reader's own to give. Its trumps count only with `trumps`. */
const taskSchema = z.object({
  kind: z.enum(['ReadSigns', 'GiveSigns']),
  ...onTable,
  club: clubSchema,
  trumps: z.optional(z.boolean()),
});
type SignsTask = z.infer<typeof taskSchema>;

const trueSigns = (task: SignsTask): Signs => (task.trumps ? signsFor : topSignsFor)(rankingOnTable(task), task.cards);

/** What the figure acts out for the hand. */
export const signsOfHand = (task: SignsTask): Sign[] =>
  signsToGive(signCodeOf(task.rules, task.club), rankingOnTable(task), trueSigns(task));

/** What the figure acts out for the options that a reader picked. */
export function signsPicked(task: SignsTask, answer: Answer): Sign[] {
  return optionsOf(signCodeOf(task.rules, task.club), rankingOnTable(task), trueSigns(task))
    .filter(({ id }) => answer.includes(id))
    .flatMap(({ sign, times }) => Array<Sign>(times).fill(sign));
}

/** Reading and giving are one judge: the buttons show the meanings for one, and the gestures for the other. */
function brief(task: SignsTask): Brief {
  checkAllowed(task.rules);
  const reads = task.kind === 'ReadSigns';
  const ranking = rankingOnTable(task);
  const trumps = task.trumps ?? false;
  const options = optionsOf(signCodeOf(task.rules, task.club), ranking, trueSigns(task));
  const given = signsOfHand(task);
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
    if (given.includes(stray.sign))
      return [...lines, line('task.signs.miscounted', { linke: stray.sign.means === 'linke' })];
    return [...lines, line('task.signs.stray', { reads }), ...explain(stray)];
  }

  return {
    question: line(reads ? 'task.signs.read' : 'task.signs.give', { trumps }),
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
      hints: [{ line: line(reads ? 'task.hint.read-signs' : 'task.hint.give-signs', { trumps }) }, labelsHint],
      summary: line('task.signs.count', { reads, trumps, count: given.length }),
      why,
    }),
  };
}

export const readOrGiveSigns = defineKind({
  task: taskSchema,
  written: { ...announced, hand: writtenCards, trumps: z.optional(z.boolean()) },
  pose: (spec, rules, club) => ({
    kind: spec.kind,
    ...cardsOnTable(rules, spec, spec.hand),
    club,
    ...(spec.trumps && { trumps: true }),
  }),
  brief,
});
