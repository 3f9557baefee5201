import * as z from 'zod/mini';
import { DEFAULT_OPPONENT, plainCallOf, type Advice, type StakeAction } from '@/lib/coach/types';
import { otherTeam, refuse, teamOf, winsPartie, type Position, type Team } from '@/lib/engine';
import {
  chanceLine,
  isSettledByScore,
  exceptionLines,
  line,
  paragraph,
  percent,
  stakeReasonLine,
  stakeVerdictLine,
  tellAdvice,
  type Line,
} from '@/lib/language';
import { buttons, defineKind, type Brief, type CoachQuestion, type Evaluation } from '@/lib/scenarios/kind';
import { onTafel, opponentSchema } from '@/lib/scenarios/task-fields';
import { positionUnder, scoreUnder, writtenOpponent, writtenPosition, writtenScore } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';
import { checkBidding, decisionAt } from './bidding';

/** One raise or hold decision, at the position's score and at another. */
const taskSchema = z.object({
  kind: z.literal('TwoScores'),
  position: positionSchema,
  otherScore: onTafel.score,
  opponent: opponentSchema,
});
export type TwoScoresTask = z.infer<typeof taskSchema>;

/** At which of the two scores the reader raises, or holds. */
const WHEN = { first: [true, false], second: [false, true], both: [true, true], neither: [false, false] } as const;
type When = keyof typeof WHEN;
const OPTIONS = Object.keys(WHEN) as When[];

export const positionsOf = ({ position, otherScore }: TwoScoresTask): [Position, Position] => [
  position,
  { ...position, score: otherScore },
];

/** With the reader's points first. */
export function scoreText({ score, seat }: Position): string {
  return `${score[teamOf(seat)]}:${score[otherTeam(teamOf(seat))]}`;
}

/** The calls that an answer stands for, at the first score and at the second. */
export function callsOf(answer: string, holds: boolean): StakeAction[] {
  const [bold, careful]: StakeAction[] = holds ? ['hold', 'go'] : ['raise', 'stay'];
  return WHEN[answer as When].map((dares) => (dares ? bold : careful));
}

/** Whom the extra point alone would take to the target. */
function whatThePointDecides(position: Position, { stake }: Advice): Line[] {
  if (stake?.kind !== 'raise' || stake.special) return [];
  const { value, nextValue: next } = stake;
  const we = teamOf(position.seat);
  const winsWith = (team: Team, points: number): boolean => winsPartie(position.rules, position.score[team] + points);
  return [we, otherTeam(we)]
    .filter((team) => winsWith(team, next) && !winsWith(team, value))
    .map((team) => line('task.scores.point-decides', { we: team === we, value, next }));
}

/** The price of a raise speaks of this game alone, so the chances of the Partie show what the score does. */
function reasonsAt(advice: Advice): Line[] {
  const chance = (call: StakeAction): number =>
    percent(advice.options.find(({ action }) => action === call)?.equity ?? 0);
  if (isSettledByScore(advice)) return tellAdvice(advice).why;
  if (advice.best.length > 1 || advice.options.length > 2) return [stakeVerdictLine(advice), stakeReasonLine(advice)];
  if (advice.stake?.kind !== 'raise') return [stakeReasonLine(advice)];
  return [line('task.scores.partie', { raise: chance('raise'), stay: chance('stay') })];
}

/** The reasons that the score cannot change. */
function cardsAtBoth(advices: Advice[]): Line[] {
  const advice = advices.find((each) => !isSettledByScore(each));
  const reasons = advice?.reasons?.filter(({ code }) => ['sure-tricks', 'hand', 'partner'].includes(code));
  return advice ? tellAdvice({ ...advice, reasons }).why : [];
}

/** The same calls and silences can mean different cards at the two scores. */
const isReadAlike = ([first, second]: Advice[]): boolean => Math.abs(first.win - second.win) < 0.1;

const whatTheScoreChanges = (advices: Advice[]): Line[] => [
  ...(isReadAlike(advices) ? [] : [line('task.scores.read-differently')]),
  ...(advices[0].best[0] === advices[1].best[0] ? [line('task.scores.no-change')] : []),
];

function evaluate(positions: Position[], advices: Advice[], holds: boolean): Evaluation {
  const scores = positions.map(scoreText);
  const [advice, otherAdvice] = advices;
  const [first, second] = scores;
  const accepted = OPTIONS.filter((option) =>
    callsOf(option, holds).every((call, index) => advices[index].best.some((action) => plainCallOf(action) === call)),
  );
  const solution = accepted.filter((option) =>
    callsOf(option, holds).every((call, index) => plainCallOf(advices[index].best[0]) === call),
  );
  const differs = accepted.every((option) => option === 'first' || option === 'second');
  const atEach = advices.map((each, index) =>
    paragraph([
      line('task.scores.at', { score: scores[index] }),
      ...(holds || !isReadAlike(advices) ? [chanceLine(each.win)] : []),
      ...whatThePointDecides(positions[index], each),
      ...reasonsAt(each),
      ...exceptionLines(each),
    ]),
  );
  return {
    teaches: [accepted.length > 1 ? 'either' : differs ? 'score-decides' : 'same-call'],
    solution,
    advice,
    otherAdvice,
    hints: [
      { line: line('task.hint.two-scores'), revealsLabels: true },
      ...(isReadAlike(advices) ? [{ line: chanceLine(advice.win) }] : []),
    ],
    judge: ([picked]) => {
      const right = accepted.some((option) => option === picked);
      return {
        right,
        summary: [line('task.scores.answer', { when: right ? picked : solution[0], holds, first, second })],
        why: [...cardsAtBoth(advices), ...(holds || !isReadAlike(advices) ? [] : [chanceLine(advice.win)]), ...atEach],
        price: whatTheScoreChanges(advices),
      };
    },
  };
}

function brief(task: TwoScoresTask): Brief {
  const positions = positionsOf(task);
  const scores = positions.map(scoreText);
  const [kind, otherKind] = positions.map(decisionAt);
  if (scores[0] === scores[1]) refuse({ code: 'same-score' });
  if (kind !== otherKind) refuse({ code: 'decisions-differ' });
  positions.forEach((position) => checkBidding(kind, position));

  const holds = kind === 'HoldOrGo';
  const [first, second] = scores;
  const [question, otherQuestion] = positions.map((position): CoachQuestion => ({
    position,
    options: { about: 'stake', opponent: task.opponent },
  }));
  return {
    question: line('task.scores.question', { holds }),
    input: buttons(OPTIONS, (when) => line('task.scores.option', { when, first, second })),
    evaluation: {
      question,
      withAdvice: (advice) => ({
        question: otherQuestion,
        withAdvice: (other) => evaluate(positions, [advice, other], holds),
      }),
    },
  };
}

export const twoScores = defineKind({
  task: taskSchema,
  written: { ...writtenPosition, opponent: writtenOpponent, otherScore: writtenScore },
  pose: ({ kind, otherScore, opponent = DEFAULT_OPPONENT, ...spec }, rules) => ({
    kind,
    position: positionUnder(rules, spec),
    otherScore: scoreUnder(rules, otherScore),
    opponent,
  }),
  brief,
});
