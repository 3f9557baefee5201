import * as z from 'zod/mini';
import {
  BASE_VALUE,
  RAISE_STEP,
  TEAMS,
  awardTo,
  callOf,
  calledValue,
  callerOf,
  isCallMove,
  openingStake,
  refuse,
  stakeAfter,
  teamOf,
  type Result,
  type Team,
} from '@/lib/engine';
import { gespanntLine, line, openingValueLine, type Line } from '@/lib/language';
import { callSchema } from '@/lib/storage/position-schema';
import { buttons, defineKind, oneRightAnswer, type Brief } from '@/lib/scenarios/kind';
import { onTafel } from '@/lib/scenarios/task-fields';
import { historyUnder, scoreUnder, writtenHistory, writtenScore } from '@/lib/scenarios/written';

const taskSchema = z.object({
  kind: z.literal('WhatIsWritten'),
  ...onTafel,
  calls: z.array(callSchema).check(z.maxLength(200)),
  /** Who takes three tricks, if nobody gives up. */
  winner: z.optional(z.literal(TEAMS)),
});
type WhatIsWrittenTask = z.infer<typeof taskSchema>;

const optionOf = ({ team, points }: Result): string => `${team}-${points}`;

/** Each call with its team, in the words said at the table. */
export const callsSaid = ({ rules, score, calls }: WhatIsWrittenTask): { team: Team; words: Line }[] =>
  calls.map((move, index) => {
    const value = calledValue(stakeAfter(rules, score, calls.slice(0, index + 1)));
    return { team: teamOf(callerOf(move)), words: line(`table.says.${callOf(move)}`, { value }) };
  });

export function resultWritten({ rules, score, calls, winner }: WhatIsWrittenTask): Result {
  const stake = stakeAfter(rules, score, calls);
  if (stake.offer) refuse({ code: 'offer-open' });
  if (stake.result && winner !== undefined) refuse({ code: 'game-over' });
  return (winner === undefined ? stake : awardTo(stake, winner)).result ?? refuse({ code: 'game-not-over' });
}

function brief(task: WhatIsWrittenTask): Brief {
  const { rules, score, calls, winner } = task;
  const result = resultWritten(task);
  const gaveUp = winner === undefined;
  // Not always one point more: a gespannt team may be asked for 4 and give up for 2.
  const declined = gaveUp ? stakeAfter(rules, score, calls.slice(0, -1)).offer : null;
  const values = { ...result, ...(declined && { next: declined.value }) };
  const opening = openingStake(rules, score);
  const byScore = opening.standing.gespannt.includes(true) ? [gespanntLine(opening, 0), openingValueLine(opening)] : [];

  // The tempting wrong value: the new one after giving up, the old one after holding.
  const lower = gaveUp ? result.points : Math.max(BASE_VALUE, result.points - RAISE_STEP);
  const results = [lower, declined?.value ?? lower + RAISE_STEP].flatMap((points): Result[] => [
    { team: 0, points },
    { team: 1, points },
  ]);
  const labels = Object.fromEntries(results.map((each) => [optionOf(each), line('task.option.written', { ...each })]));
  return {
    question: line('task.written.question'),
    input: buttons(Object.keys(labels), (option) => labels[option]),
    evaluation: oneRightAnswer({
      teaches: [gaveUp ? 'go' : 'played-out'],
      solution: [optionOf(result)],
      hints: [{ line: line('task.hint.who-writes') }, { line: line('task.hint.value-counts') }],
      summary: line('task.written.answer', values),
      why: [...byScore, line(gaveUp ? 'task.written.gave-up' : 'task.written.played-out', values)],
    }),
  };
}

export const whatIsWritten = defineKind({
  task: taskSchema,
  written: { score: z.optional(writtenScore), history: z.optional(writtenHistory), winner: taskSchema.shape.winner },
  pose: ({ kind, score, history, winner }, rules) => ({
    kind,
    rules,
    score: scoreUnder(rules, score),
    calls: historyUnder(rules, history).filter(isCallMove),
    winner,
  }),
  brief,
  cliQuestion: ({ score, calls }) => ({ ask: 'stake', score, history: calls }),
});
