import * as z from 'zod/mini';
import {
  TEAMS,
  isSchneider,
  isZruckschneider,
  refuse,
  startPartie,
  tallyEvening,
  writeEntry,
  type Partie,
} from '@/lib/engine';
import { line } from '@/lib/language';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { scoreUnder, writtenScore } from '@/lib/scenarios/written';
import { onTafel } from '@/lib/scenarios/task-fields';

const taskSchema = z.object({
  kind: z.literal('WhoHasTheEvening'),
  rules: rulesSchema,
  /** The final score of each Partie, the reader's side first. */
  partien: z.array(onTafel.score).check(z.maxLength(20)),
  /** The Partie, from 1, whose losers made all their points before the winners made any. */
  comeback: z.optional(z.int()),
});
type EveningTask = z.infer<typeof taskSchema>;

const OPTIONS = ['we', 'they', 'level'] as const;

/** The engine refuses a Partie that both sides won, since the winner's last points are written after the loser's. */
export function partienOf({ rules, partien, comeback }: EveningTask): Partie[] {
  return partien.map((score, index) => {
    const [loser, winner] = TEAMS.toSorted((a, b) => score[a] - score[b]);
    const early = index + 1 === comeback ? 0 : 1;
    const partie = [
      { side: winner, points: early },
      { side: loser, points: score[loser] },
      { side: winner, points: score[winner] - early },
    ].reduce((running, entry) => writeEntry(running, { kind: 'game', ...entry }), startPartie(rules, 0));
    return partie.winner === null ? refuse({ code: 'game-not-over' }) : partie;
  });
}

function brief(task: EveningTask): Brief {
  const played = partienOf(task);
  const { partien, leader } = tallyEvening(played);
  const right = leader === null ? 'level' : OPTIONS[leader];
  const hasSchneider = played.some(isSchneider);
  const number = played.findIndex(isZruckschneider) + 1;
  const schneider = [
    ...(hasSchneider ? [line('task.evening.schneider', { double: task.rules.schneiderDouble })] : []),
    ...(number ? [line('task.evening.zruckschneider', { number, count: task.rules.zruckschneider })] : []),
  ];
  return {
    question: number ? line('task.evening.comeback', { number }) : line('task.evening.question'),
    input: buttons(OPTIONS, (option) => line(`task.option.${option}`)),
    evaluation: oneRightAnswer({
      teaches: [number ? 'zruckschneider' : hasSchneider ? 'schneider' : 'most-partien'],
      solution: [right],
      hints: [line('task.hint.evening'), ...schneider].map((each) => ({ line: each })),
      summary: line('task.evening.answer', { who: right, ours: partien[0], theirs: partien[1] }),
      why: [line('task.evening.partien-count'), ...schneider],
    }),
  };
}

export const whoHasTheEvening = defineKind({
  task: taskSchema,
  written: { partien: z.array(writtenScore).check(z.minLength(1)), comeback: taskSchema.shape.comeback },
  pose: ({ kind, partien, comeback }, rules) => ({
    kind,
    rules,
    partien: partien.map((each) => scoreUnder(rules, each)),
    comeback,
  }),
  brief,
});
