import * as z from 'zod/mini';
import {
  ABHEBER,
  BASE_VALUE,
  GEBER,
  SEATS,
  VORHAND,
  announcersOf,
  chairOfSeat,
  startPartie,
  writeEntry,
  type Partie,
  type Seat,
} from '@/lib/engine';
import { line } from '@/lib/language';
import { seatSchema } from '@/lib/storage/position-schema';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';

const taskSchema = z.object({
  kind: z.literal('WhoseTurn'),
  rules: rulesSchema,
  /** Counted from the reader, who is 0. */
  dealer: seatSchema,
  duty: z.enum(['deal', 'cut', 'schlag', 'trumpf', 'lead']),
  /** Asks about the game after the one that `dealer` deals. */
  nextGame: z.boolean(),
});
type WhoseTurnTask = z.infer<typeof taskSchema>;

const SEAT_WITH: Record<WhoseTurnTask['duty'], Seat> = { deal: GEBER, cut: ABHEBER, lead: VORHAND, ...announcersOf() };

/** The Partie at the game in question. Who won the game before makes no difference. */
function partieAsked({ rules, dealer, nextGame }: WhoseTurnTask): Partie {
  const partie = startPartie(rules, dealer);
  return nextGame ? writeEntry(partie, { kind: 'game', side: 0, points: BASE_VALUE }) : partie;
}

function brief(task: WhoseTurnTask): Brief {
  const { duty, nextGame } = task;
  const partie = partieAsked(task);
  const place = chairOfSeat(partie, SEAT_WITH[duty]);
  const rule = line(`task.turn.rule.${duty}`);
  const passed = nextGame && duty !== 'deal' ? [line('task.turn.passed', { place: partie.dealer })] : [];
  return {
    question: line('task.turn.question', { duty, nextGame }),
    input: buttons(SEATS.map(String), (each) => line('table.place-exact', { place: each })),
    evaluation: oneRightAnswer({
      teaches: [duty],
      solution: [String(place)],
      hints: [{ line: line('task.hint.clockwise') }, { line: rule }],
      summary: line('task.turn.answer', { place }),
      why: [...passed, rule],
    }),
  };
}

export const whoseTurn = defineKind({
  task: taskSchema,
  written: { dealer: seatSchema, duty: taskSchema.shape.duty, nextGame: z.optional(z.boolean()) },
  pose: ({ kind, dealer, duty, nextGame = false }, rules) => ({ kind, rules, dealer, duty, nextGame }),
  brief,
});
