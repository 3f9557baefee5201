import { BASE_VALUE, awardTo, openingStake, refuse, stakeAfter, type Result } from '@/lib/engine';
import { gespanntLine, line, openingValueLine } from '@/lib/language';
import { buttons, type Brief } from '../kind';
import type { WhatIsWrittenTask } from '../task';

const optionOf = ({ team, points }: Result): string => `${team}-${points}`;

export function whatIsWritten({ rules, score, calls, winner }: WhatIsWrittenTask): Brief {
  const stake = stakeAfter(rules, score, calls);
  if (stake.offer) refuse({ code: 'offer-open' });
  if (stake.result && winner !== undefined) refuse({ code: 'game-over' });
  const result = (winner === undefined ? stake : awardTo(stake, winner)).result ?? refuse({ code: 'game-not-over' });
  const gaveUp = stake.result !== null;
  // Not always one point more: a gespannt team may be asked for 4 and give up for 2.
  const declined = gaveUp ? stakeAfter(rules, score, calls.slice(0, -1)).offer : null;
  const values = { ...result, next: declined?.value ?? result.points + 1 };
  const opening = openingStake(rules, score);
  const byScore = opening.standing.gespannt.includes(true) ? [gespanntLine(opening, 0), openingValueLine(opening)] : [];

  // The tempting wrong value: the new one after giving up, the old one after holding.
  const lower = gaveUp ? result.points : Math.max(BASE_VALUE, result.points - 1);
  const results = [lower, declined?.value ?? lower + 1].flatMap((points): Result[] => [
    { team: 0, points },
    { team: 1, points },
  ]);
  const labels = Object.fromEntries(results.map((each) => [optionOf(each), line('task.option.written', { ...each })]));
  return {
    question: line('task.written.question'),
    input: buttons(Object.keys(labels), (option) => labels[option]),
    evaluation: {
      teaches: [gaveUp ? 'go' : 'played-out'],
      solution: [optionOf(result)],
      hints: [{ line: line('task.hint.who-writes') }, { line: line('task.hint.value-counts') }],
      judge: ([picked]) => ({
        right: picked === optionOf(result),
        summary: [line('task.written.answer', values)],
        why: [...byScore, line(gaveUp ? 'task.written.gave-up' : 'task.written.played-out', values)],
      }),
    },
  };
}
