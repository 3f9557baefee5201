import * as z from 'zod/mini';
import {
  DEFAULT_PENALTY,
  PENALTY_MODES,
  PENALTY_SEQUELS,
  TEAMS,
  standingOf,
  startPartie,
  writeEntry,
  type Score,
} from '@/lib/engine';
import { line } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { onTafel } from '@/lib/scenarios/task-fields';
import { scoreUnder, writtenScore } from '@/lib/scenarios/written';

const cost = { points: z.int().check(z.gte(1)), mode: z.enum(PENALTY_MODES) };
const taskSchema = z.object({
  kind: z.literal('WhatAPenaltyCosts'),
  ...onTafel,
  offender: z.literal(TEAMS),
  penalty: z.object({ ...cost, then: z.enum(PENALTY_SEQUELS) }),
});
type PenaltyTask = z.infer<typeof taskSchema>;

export const scoreAfterPenalty = ({ rules, score, offender, penalty }: PenaltyTask): Score =>
  writeEntry({ ...startPartie(rules, 0), score }, { kind: 'penalty', offender, ...penalty }).score;

function brief(task: PenaltyTask): Brief {
  const { rules, score, offender, penalty } = task;
  // Refuses a score that no running Partie has.
  standingOf(rules, score);
  const right = scoreAfterPenalty(task);
  // The tempting wrong answers mix up the teams, or writing and wiping.
  const offered = new Map(
    PENALTY_MODES.flatMap((mode) =>
      TEAMS.map((team) => scoreAfterPenalty({ ...task, offender: team, penalty: { ...penalty, mode } })),
    ).map((each) => [each.join(':'), line('task.option.score', { ours: each[0], theirs: each[1] })]),
  );
  const labels = Object.fromEntries(offered);
  const values = { offender, mode: penalty.mode, points: penalty.points, had: score[offender] };
  const reason = penalty.mode === 'deduct' && score[offender] < penalty.points ? 'down-to-zero' : penalty.mode;
  return {
    question: line('task.penalty.question', values),
    input: buttons([...offered.keys()], (option) => labels[option]),
    evaluation: oneRightAnswer({
      teaches: [reason],
      solution: [right.join(':')],
      hints: [{ line: line('task.hint.penalty') }],
      summary: line('task.penalty.answer', { ours: right[0], theirs: right[1] }),
      why: [line(`task.penalty.${reason}`, values)],
    }),
  };
}

export const whatAPenaltyCosts = defineKind({
  task: taskSchema,
  written: { score: writtenScore, offender: z.literal(TEAMS), penalty: z.optional(z.strictObject(cost)) },
  pose: ({ kind, score, offender, penalty }, rules) => ({
    kind,
    rules,
    score: scoreUnder(rules, score),
    offender,
    penalty: { ...DEFAULT_PENALTY, ...penalty },
  }),
  brief,
});
