import * as z from 'zod/mini';
import { MASCHINE, checkCards, maschineIn, mayKeepCutCard, refuse } from '@/lib/engine';
import { line, named } from '@/lib/language';
import { defineKind, labelsHint, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { onTable } from '@/lib/scenarios/task-fields';
import { writtenCards } from '@/lib/scenarios/written';
import { cardsToName } from './cards-on-table';

const taskSchema = z.object({ kind: z.literal('ClaimCards'), ...onTable, claim: z.enum(['schlecken', 'maschine']) });
type ClaimCardsTask = z.infer<typeof taskSchema>;

function brief({ rules, cards, claim }: ClaimCardsTask): Brief {
  checkCards(rules, cards);
  const solution =
    claim === 'maschine' ? maschineIn(rules, cards) : cards.filter((card) => mayKeepCutCard(rules, card));
  if (solution.length === 0) refuse({ code: 'no-answer' });
  const kritische = line('task.clue.kritisch', { kritische: named(rules.kritische) });
  return {
    question: line(`task.claim.${claim}`),
    input: { mode: 'set', options: cards },
    evaluation: oneRightAnswer({
      teaches: [claim],
      solution,
      hints: [{ line: kritische }, labelsHint],
      summary: line(`task.claim.${claim}-answer`, { cards: named(solution, 'acc'), points: MASCHINE.points }),
      why: [kritische],
    }),
  };
}

export const claimCards = defineKind({
  task: taskSchema,
  written: { cards: writtenCards, claim: taskSchema.shape.claim },
  pose: (spec, rules) => ({ kind: spec.kind, ...cardsToName(rules, spec), claim: spec.claim }),
  brief,
});
