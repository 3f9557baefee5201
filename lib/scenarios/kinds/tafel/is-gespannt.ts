import * as z from 'zod/mini';
import {
  BASE_VALUE,
  TEAMS,
  afterHolding,
  answererFor,
  callMove,
  gespanntFrom,
  isNarrowLead,
  openingStake,
  perTeam,
  whyTeamMayNotRaise,
  type PerTeam,
  type Stake,
} from '@/lib/engine';
import { gespanntLine, line, openingValueLine, refusalLine, type Line } from '@/lib/language';
import { buttons, defineKind, oneRightAnswer, type Brief, type Input } from '@/lib/scenarios/kind';
import { onTafel } from '@/lib/scenarios/task-fields';
import { scoreUnder, writtenScore } from '@/lib/scenarios/written';

const taskSchema = z.object({ kind: z.literal('IsGespannt'), ...onTafel, ask: z.enum(['who', 'bid', 'value']) });
type IsGespanntTask = z.infer<typeof taskSchema>;

const WHO = ['we', 'they', 'both', 'nobody'] as const;
const VALUES = [0, 1, 2].map((extra) => String(BASE_VALUE + extra));

function whoOf([we, they]: PerTeam<boolean>): (typeof WHO)[number] {
  if (we === they) return we ? 'both' : 'nobody';
  return we ? 'we' : 'they';
}

interface Finding {
  input: Input;
  right: string;
  summary: Line;
  why: Line[];
  teaches: string[];
}

function findingFor(ask: IsGespanntTask['ask'], opening: Stake): Finding {
  // The questions are about a game that is played, so a gespannt team's choice counts as held.
  const stake = afterHolding(opening);
  const who = buttons(WHO, (option) => line(`task.option.${option}`));
  const standing = gespanntLine(opening, 0);
  if (ask === 'who') {
    const right = whoOf(stake.standing.gespannt);
    return { input: who, right, summary: line('task.gespannt.who-is', { who: right }), why: [standing], teaches: [] };
  }
  if (ask === 'value') {
    return {
      input: buttons(VALUES, (points) => line('task.option.points', { points })),
      right: String(stake.value),
      summary: line('task.gespannt.value-is', { value: stake.value }),
      why: [standing, openingValueLine(opening)],
      teaches: isNarrowLead(opening.standing) ? ['lead-too-small'] : [],
    };
  }
  const refusals = TEAMS.flatMap((team) => whyTeamMayNotRaise(stake, team) ?? []);
  const distinct = refusals.filter(
    (refusal, index) => refusals.findIndex(({ code }) => code === refusal.code) === index,
  );
  const right = whoOf(perTeam((team) => !whyTeamMayNotRaise(stake, team)));
  return {
    input: who,
    right,
    summary: line('task.gespannt.bid-is', { who: right }),
    why: [standing, ...distinct.map(refusalLine)],
    teaches: distinct.map(({ code }) => code),
  };
}

function brief({ rules, score, ask }: IsGespanntTask): Brief {
  const opening = openingStake(rules, score);
  const { input, right, summary, why, teaches } = findingFor(ask, opening);
  const { gespannt, reason } = opening.standing;
  return {
    question: line(`task.gespannt.${ask}`),
    input,
    evaluation: oneRightAnswer({
      teaches: [reason, ...teaches, ...(gespannt.includes(true) ? ['gespannt'] : [])],
      solution: [right],
      hints: [
        { line: line('task.hint.count-strokes', { within: rules.gespannt.within }) },
        { line: line('task.hint.gespannt-from', { from: gespanntFrom(rules) }), revealsLabels: true },
      ],
      summary,
      why,
    }),
  };
}

export const isGespannt = defineKind({
  task: taskSchema,
  written: { score: writtenScore, ask: z.optional(taskSchema.shape.ask) },
  pose: ({ kind, score, ask = 'who' }, rules) => ({ kind, rules, score: scoreUnder(rules, score), ask }),
  brief,
  cliQuestion({ rules, score, ask }) {
    const { offer } = openingStake(rules, score);
    return {
      ask: 'stake',
      score,
      history: offer && ask !== 'who' ? [callMove(answererFor(rules, offer.to), 'hold')] : [],
    };
  },
});
