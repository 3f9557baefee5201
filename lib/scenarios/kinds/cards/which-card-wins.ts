import * as z from 'zod/mini';
import { judgeTrick, seatAfter, suitOf, teamOf } from '@/lib/engine';
import { comparisonLines, line, type Line } from '@/lib/language';
import { seatSchema } from '@/lib/storage/position-schema';
import { buttons, defineKind, oneRightAnswer, type Brief, type Hint } from '@/lib/scenarios/kind';
import { onTable } from '@/lib/scenarios/task-fields';
import { maybeAnnounced, writtenCards } from '@/lib/scenarios/written';
import { cardsOnTable, rankingHints, rankingOnTable } from './cards-on-table';

const taskSchema = z.object({
  kind: z.literal('WhichCardWins'),
  ...onTable,
  /** Counted from the reader, who is 0. */
  leader: seatSchema,
  ask: z.enum(['card', 'team']),
});
type WhichCardWinsTask = z.infer<typeof taskSchema>;

const TEAM_OPTIONS = ['we', 'they'] as const;

function brief(task: WhichCardWinsTask): Brief {
  const { cards, ask, leader, plain } = task;
  const ranking = rankingOnTable(task);
  const { winner, reason, comparisons } = judgeTrick(ranking, cards);
  const winningSeat = seatAfter(leader, winner, task.rules);
  const right = ask === 'card' ? cards[winner] : TEAM_OPTIONS[teamOf(winningSeat)];
  const plainHints: Hint[] = [
    { line: line('task.hint.first-card') },
    { line: line('task.hint.suit-led', { suit: suitOf(cards[0]) }) },
  ];

  /** Against the card that the reader backed, else against the closest rival. */
  function explain(picked: string): Line[] {
    const comparison = comparisons.find(({ loser }) => loser === picked) ?? comparisons.at(0);
    return comparison ? comparisonLines(ranking, comparison, cards[0]) : [];
  }

  return {
    question: line(`task.trick.${ask}`),
    input:
      ask === 'card' ? { mode: 'one', options: cards } : buttons(TEAM_OPTIONS, (team) => line(`task.option.${team}`)),
    evaluation: oneRightAnswer({
      teaches: [reason],
      solution: [right],
      hints: plain ? plainHints : rankingHints(ranking),
      summary: line(ask === 'card' ? 'task.trick.card-wins' : 'task.trick.seat-wins', {
        card: cards[winner],
        seat: winningSeat,
      }),
      why: ([picked]) => explain(picked),
    }),
  };
}

export const whichCardWins = defineKind({
  task: taskSchema,
  written: {
    ...maybeAnnounced,
    trick: writtenCards,
    leader: z.optional(seatSchema),
    ask: z.optional(taskSchema.shape.ask),
  },
  pose: ({ kind, trick, leader = 1, ask = 'card', ...spec }, rules) => ({
    kind,
    ...cardsOnTable(rules, spec, trick),
    leader,
    ask,
  }),
  brief,
  cliQuestion: ({ schlag, trumpf, cards }) => ({ ask: 'trick', schlag, trumpf, cards }),
});
