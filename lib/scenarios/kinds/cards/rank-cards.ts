import * as z from 'zod/mini';
import { beats, compareCards, refuse, strongestFirst, type Card, type Comparison, type Ranking } from '@/lib/engine';
import { comparisonLines, line, named, type Line } from '@/lib/language';
import { defineKind, labelsHint, type Brief } from '@/lib/scenarios/kind';
import { onTable } from '@/lib/scenarios/task-fields';
import { maybeAnnounced, writtenCards } from '@/lib/scenarios/written';
import { cardsOnTable, rankingHints, rankingOnTable } from './cards-on-table';

const taskSchema = z.object({ kind: z.literal('RankCards'), ...onTable });
type RankCardsTask = z.infer<typeof taskSchema>;

/** The first pair in the wrong order. Cards that cannot beat each other may stand either way. */
function firstInversion(ranking: Ranking, order: readonly Card[]): Comparison | null {
  for (const [index, card] of order.entries()) {
    const stronger = order.slice(index + 1).find((later) => beats(ranking, later, card));
    if (stronger) return compareCards(ranking, card, stronger);
  }
  return null;
}

function brief(task: RankCardsTask): Brief {
  const ranking = rankingOnTable(task);
  if (task.cards.length < 2) refuse({ code: 'no-answer' });
  const solution = strongestFirst(ranking, task.cards);
  const steps = solution.slice(1).map((card, index) => compareCards(ranking, solution[index], card));
  const ties = steps.filter(({ winner, loser }) => !beats(ranking, winner, loser));

  function explain(inversion: Comparison | null): Line[] {
    if (inversion) return comparisonLines(ranking, inversion);
    if (ties.length > 0) return [line('task.rank.either-order', { cards: named([ties[0].winner, ties[0].loser]) })];
    return comparisonLines(ranking, steps[0]);
  }

  return {
    question: line('task.rank.question'),
    input: { mode: 'order', options: task.cards },
    evaluation: {
      teaches: steps.map((step) => step.reason),
      solution,
      hints: task.plain ? [{ line: line('task.hint.ranks') }, labelsHint] : rankingHints(ranking),
      judge(answer) {
        const inversion = firstInversion(ranking, answer as readonly Card[]);
        return {
          right: !inversion,
          summary: [inversion ? line('task.rank.inversion', { ...inversion }) : line('task.rank.right')],
          why: explain(inversion),
        };
      },
    },
  };
}

export const rankCards = defineKind({
  task: taskSchema,
  written: { ...maybeAnnounced, cards: writtenCards },
  pose: (spec, rules) => ({ kind: spec.kind, ...cardsOnTable(rules, spec, spec.cards) }),
  brief,
  cliQuestion: ({ schlag, trumpf, cards }) => ({ ask: 'ranking', schlag, trumpf, cards }),
});
