import * as z from 'zod/mini';
import { TEAMS, isSchneider, refuse, startPartie, tallyEvening, writeEntry, type Partie } from '@/lib/engine';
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
});
type EveningTask = z.infer<typeof taskSchema>;

const OPTIONS = ['we', 'they', 'level'] as const;

/** The engine refuses a Partie that both sides won, since the loser's points are written first. */
export function partienOf({ rules, partien }: EveningTask): Partie[] {
  return partien.map((score) => {
    const partie = TEAMS.toSorted((a, b) => score[a] - score[b]).reduce(
      (running: Partie, side) => writeEntry(running, { kind: 'game', side, points: score[side] }),
      startPartie(rules, 0),
    );
    return partie.winner === null ? refuse({ code: 'game-not-over' }) : partie;
  });
}

function brief(task: EveningTask): Brief {
  const played = partienOf(task);
  const { partien, leader } = tallyEvening(played);
  const right = leader === null ? 'level' : OPTIONS[leader];
  const hasSchneider = played.some(isSchneider);
  const schneider = hasSchneider ? [line('task.evening.schneider', { double: task.rules.schneiderDouble })] : [];
  return {
    question: line('task.evening.question'),
    input: buttons(OPTIONS, (option) => line(`task.option.${option}`)),
    evaluation: oneRightAnswer({
      teaches: [hasSchneider ? 'schneider' : 'most-partien'],
      solution: [right],
      hints: [line('task.hint.evening'), ...schneider].map((each) => ({ line: each })),
      summary: line('task.evening.answer', { who: right, ours: partien[0], theirs: partien[1] }),
      why: [line('task.evening.partien-count'), ...schneider],
    }),
  };
}

export const whoHasTheEvening = defineKind({
  task: taskSchema,
  written: { partien: z.array(writtenScore).check(z.minLength(1)) },
  pose: ({ kind, partien }, rules) => ({ kind, rules, partien: partien.map((each) => scoreUnder(rules, each)) }),
  brief,
});
