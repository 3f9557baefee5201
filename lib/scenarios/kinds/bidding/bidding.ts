import * as z from 'zod/mini';
import { DEFAULT_OPPONENT, isMixed, plainCallOf, type Advice, type StakeAction } from '@/lib/coach/types';
import {
  applyCallMove,
  callMove,
  checkPosition,
  raisedValue,
  rareCallsAt,
  refuseIf,
  whyMayNotRaise,
  type Position,
  type Stake,
} from '@/lib/engine';
import { isWaiting } from '@/lib/coach/advice/grade';
import { chanceLine, line } from '@/lib/language';
import { coachedChoice } from '@/lib/scenarios/coached-choice';
import { buttons, defineKind, type Brief, type Evaluation } from '@/lib/scenarios/kind';
import { opponentSchema } from '@/lib/scenarios/task-fields';
import { positionUnder, writtenOpponent, writtenPosition } from '@/lib/scenarios/written';
import { positionSchema } from '@/lib/storage/position-schema';

const taskSchema = z.object({
  kind: z.enum(['ShouldYouRaise', 'HoldOrGo']),
  position: positionSchema,
  opponent: opponentSchema,
});
export type BiddingTask = z.infer<typeof taskSchema>;

const evaluate = (kind: BiddingTask['kind'], advice: Advice): Evaluation => ({
  ...coachedChoice(advice, [
    { line: line(`task.hint.${kind}`), revealsLabels: true },
    { line: chanceLine(advice.win) },
  ]),
  teaches: isMixed(advice)
    ? ['either']
    : [...new Set([advice.best[0], plainCallOf(advice.best[0])]), ...(isWaiting(advice) ? ['wait'] : [])],
});

export const decisionAt = (position: Position): BiddingTask['kind'] =>
  checkPosition(position).table.stake.offer ? 'HoldOrGo' : 'ShouldYouRaise';

/** Throws the engine's reason if there is no such decision here. */
export function checkBidding(kind: BiddingTask['kind'], position: Position): Stake {
  const { table, rankings } = checkPosition(position);
  if (kind === 'HoldOrGo') applyCallMove(table.stake, callMove(position.seat, 'hold'));
  else refuseIf(whyMayNotRaise(rankings[0], table, position.seat, position.hand));
  return table.stake;
}

function brief({ kind, position, opponent }: BiddingTask): Brief {
  const stake = checkBidding(kind, position);
  const { value, offer, raisers } = stake;
  const values = { value, next: raisedValue(stake) };
  const rare = rareCallsAt(checkPosition(position).table, position.seat);
  const actions: StakeAction[] = kind === 'HoldOrGo' ? ['hold', 'go', ...rare] : ['raise', ...rare, 'stay'];
  const offerKey = raisers.length > 0 ? 'task.bid.answer' : 'task.bid.answer-gespannt';
  return {
    question: line(offer ? offerKey : 'task.bid.raise', values),
    input: buttons(actions, (action) => line(`coach.action.${action}`, values)),
    evaluation: {
      question: { position, options: { about: 'stake', opponent } },
      withAdvice: (advice) => evaluate(kind, advice),
    },
  };
}

export const bidding = defineKind({
  task: taskSchema,
  written: { ...writtenPosition, opponent: writtenOpponent },
  pose: ({ kind, opponent = DEFAULT_OPPONENT, ...spec }, rules) => ({
    kind,
    position: positionUnder(rules, spec),
    opponent,
  }),
  brief,
  cliQuestion: ({ position, opponent }) => ({ ask: 'advice', about: 'stake', ...position, opponent }),
});
