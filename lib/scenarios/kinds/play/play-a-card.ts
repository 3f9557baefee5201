import * as z from 'zod/mini';
import {
  cheapestWinners,
  checkPosition,
  compareCards,
  judgeFollowing,
  refuse,
  refuseIf,
  seatOnTurn,
  turnAt,
  whyMayNotPlay,
  winnerOf,
  type Card,
  type Ranking,
  type Situation,
  type Table,
} from '@/lib/engine';
import { comparisonLines, followLines, line, named, refusalLine } from '@/lib/language';
import { positionSchema, seatSchema } from '@/lib/storage/position-schema';
import {
  defineKind,
  labelsHint,
  oneRightAnswer,
  type Brief,
  type Evaluation,
  type Verdict,
} from '@/lib/scenarios/kind';
import { maybeAnnounced, positionUnder, writtenPosition } from '@/lib/scenarios/written';
import { bestCard } from './best-card';
import { rankingHints } from '@/lib/scenarios/kinds/cards/cards-on-table';

const taskSchema = z.object({
  kind: z.literal('PlayACard'),
  position: positionSchema,
  /** For `best` the coach judges. */
  goal: z.enum(['cheapest', 'legal', 'best']),
});
export type PlayACardTask = z.infer<typeof taskSchema>;

interface OnTurn {
  ranking: Ranking;
  table: Table;
  hand: readonly Card[];
}

function checkOnTurn({ position, table, rankings }: Situation): OnTurn {
  refuseIf(table.stake.result ? { code: 'game-over' } : table.stake.offer ? { code: 'offer-open' } : null);
  if (seatOnTurn(table) !== position.seat) refuse({ code: 'others-turn' });
  return { ranking: rankings[0], table, hand: position.hand };
}

function whatMayBePlayed({ ranking, table, hand }: OnTurn): Evaluation {
  const following = judgeFollowing(ranking, turnAt(table), hand);
  const { legal, reason } = following;
  const summary =
    legal.length === hand.length
      ? line('task.play.all-legal')
      : line('task.play.legal-are', { cards: named(legal, 'acc') });
  return oneRightAnswer({
    teaches: [reason],
    solution: legal,
    hints: [{ line: line(`task.hint.follow.${ranking.rules.follow.when}`) }, labelsHint],
    summary,
    why: followLines(ranking, table.trick.cards[0], following),
  });
}

function cheapestWayToWin({ ranking, table, hand }: OnTurn): Evaluation {
  const trick = table.trick.cards;
  if (trick.length === 0) refuse({ code: 'trick-size', count: 0, least: 1, most: 3 });
  const best = trick[winnerOf(ranking, trick)];
  const cheapest = cheapestWinners(ranking, trick, judgeFollowing(ranking, turnAt(table), hand).legal);
  if (cheapest.length === 0) refuse({ code: 'no-answer' });
  const enough = line('task.play.enough', { card: cheapest[0] });

  function judge(card: Card): Verdict {
    const refusal = whyMayNotPlay(ranking, table, hand, card);
    if (refusal)
      return { right: false, summary: [line('task.play.illegal', { card }), enough], why: [refusalLine(refusal)] };
    const comparison = compareCards(ranking, best, card);
    const why = comparisonLines(ranking, comparison, trick[0]);
    if (cheapest.includes(card)) return { right: true, summary: [line('task.play.cheapest', { card })], why };
    if (comparison.winner !== card)
      return { right: false, summary: [line('task.play.too-weak', { card }), enough], why };
    return {
      right: false,
      summary: [line('task.play.too-dear', { card }), enough],
      why: comparisonLines(ranking, compareCards(ranking, best, cheapest[0]), trick[0]),
    };
  }

  return {
    teaches: cheapest.map((card) => compareCards(ranking, best, card).reason),
    solution: cheapest.slice(0, 1),
    hints: [{ line: line('task.hint.to-beat', { card: best }) }, rankingHints(ranking)[1]],
    judge: ([card]) => judge(card as Card),
  };
}

function brief({ position, goal }: PlayACardTask): Brief {
  const situation = checkPosition(position);
  if (!position.schlag && goal !== 'best') refuse({ code: 'announcement-missing' });
  const turn = checkOnTurn(situation);

  function evaluation(): Brief['evaluation'] {
    if (goal !== 'best') return goal === 'legal' ? whatMayBePlayed(turn) : cheapestWayToWin(turn);
    return { question: { position, options: { about: 'card' } }, withAdvice: (advice) => bestCard(situation, advice) };
  }

  return {
    question: line(`task.play.${goal}-question`),
    input: { mode: goal === 'legal' ? 'set' : 'one', options: position.hand },
    evaluation: evaluation(),
  };
}

export const playACard = defineKind({
  task: taskSchema,
  written: {
    ...writtenPosition,
    ...maybeAnnounced,
    winners: z.optional(z.array(seatSchema)),
    goal: z.optional(taskSchema.shape.goal),
  },
  pose: ({ kind, goal = 'cheapest', ...spec }, rules) => ({ kind, position: positionUnder(rules, spec), goal }),
  brief,
  cliQuestion({ position, goal }) {
    if (goal === 'best') return { ask: 'advice', about: 'card', ...position };
    if (goal === 'cheapest') return null;
    const { schlag, trumpf, hand } = position;
    return { ask: 'legal', schlag, trumpf, ...turnAt(checkPosition(position).table), hand };
  },
});
