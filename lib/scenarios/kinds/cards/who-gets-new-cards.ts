import * as z from 'zod/mini';
import {
  VORHAND,
  applyStep,
  checkCards,
  isAnnouncer,
  openingSteps,
  refuse,
  seatToOpen,
  seatsAt,
  type Opening,
} from '@/lib/engine';
import { dealtRound, freshRound, playedUntil } from '@/lib/house/examples/rounds';
import { line } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { onTable } from '@/lib/scenarios/task-fields';
import { writtenCards } from '@/lib/scenarios/written';
import { cardsToName } from './cards-on-table';

const taskSchema = z.object({ kind: z.literal('WhoGetsNewCards'), ...onTable });
type NewCardsTask = z.infer<typeof taskSchema>;

const OPTIONS = ['asker', 'announcers', 'all'] as const;

const mayVorhandAsk = (opening: Opening): boolean =>
  seatToOpen(opening) === VORHAND && openingSteps(opening).includes('ask:schoenere');

function brief({ rules, cards }: NewCardsTask): Brief {
  checkCards(rules, cards);
  const before = playedUntil(freshRound(rules), mayVorhandAsk);
  if (before.game) refuse({ code: 'no-answer' });
  const after = dealtRound(rules, ['ask:schoenere', 'agree'].reduce(applyStep, before));
  const renewed = seatsAt(rules).filter(
    (seat) => after.opening.hands[seat].join() !== before.opening.hands[seat].join(),
  );
  const right = renewed.every((seat) => isAnnouncer(seat, rules)) ? 'announcers' : 'all';
  return {
    question: line('task.schoenere.question'),
    input: buttons(OPTIONS, (option) => line('task.schoenere.option', { option })),
    evaluation: oneRightAnswer({
      teaches: ['schoenere'],
      solution: [right],
      hints: [{ line: line('task.hint.schoenere') }],
      summary: line('task.schoenere.answer', { right }),
      why: [line('task.schoenere.why', { right })],
    }),
  };
}

export const whoGetsNewCards = defineKind({
  task: taskSchema,
  written: { cards: writtenCards },
  pose: (spec, rules) => ({ kind: spec.kind, ...cardsToName(rules, spec) }),
  brief,
});
