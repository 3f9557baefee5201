import * as z from 'zod/mini';
import { SUITS, cardsIn, checkPosition, refuse, suitOf, topCardsOf, type Card } from '@/lib/engine';
import { line, named, roleLine, type Line } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Answer, type Brief } from '@/lib/scenarios/kind';
import { positionUnder, writtenPosition } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';

const taskSchema = z.object({ kind: z.literal('StillOut'), position: positionSchema });
type StillOutTask = z.infer<typeof taskSchema>;

function brief({ position }: StillOutTask): Brief {
  const { rankings, unseen } = checkPosition(position);
  if (!position.schlag) refuse({ code: 'announcement-missing' });
  const [ranking] = rankings;
  const top = topCardsOf(ranking);
  const solution = top.filter((card) => unseen.includes(card));
  if (solution.length === 0) refuse({ code: 'no-answer' });

  const whereSeen = (card: Card): string =>
    position.hand.includes(card) ? 'hand' : cardsIn(position.history).includes(card) ? 'played' : 'known';

  function explain(answer: Answer): Line[] {
    const strays = top.filter((card) => answer.includes(card) && !solution.includes(card));
    const missed = solution.filter((card) => !answer.includes(card));
    return [
      ...strays.map((card) => line('task.out.seen', { card, place: whereSeen(card) })),
      ...missed.slice(0, 2).map((card) => roleLine(ranking, card)),
      line('task.out.maybe-stock'),
    ];
  }

  // By suit, so that the order of the buttons does not rank the cards for the reader.
  const options = SUITS.flatMap((suit) => top.filter((card) => suitOf(card) === suit));
  return {
    question: line('task.out.question'),
    input: { ...buttons(options, (id) => line('task.option.named', { id })), mode: 'set' },
    evaluation: oneRightAnswer({
      teaches: solution.map((card) => ranking.role[card]),
      solution,
      hints: [
        { line: line('task.hint.still-out'), revealsLabels: true },
        { line: line('task.hint.out-count', { count: solution.length }) },
      ],
      summary: line('task.out.answer', { count: solution.length, cards: named(solution) }),
      why: explain,
    }),
  };
}

export const stillOut = defineKind({
  task: taskSchema,
  written: writtenPosition,
  pose: (spec, rules) => ({ kind: spec.kind, position: positionUnder(rules, spec) }),
  brief,
});
