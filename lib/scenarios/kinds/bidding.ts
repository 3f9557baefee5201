import type { Advice, StakeAction } from '@/lib/coach/types';
import { applyCall, checkPosition, refuseIf, teamOf, whyMayNotRaise, type Position, type Stake } from '@/lib/engine';
import { chanceLine, costLine, line, stakeReasonLine, stakeVerdictLine } from '@/lib/language';
import { buttons, type Brief, type Evaluation } from '../kind';
import type { BiddingTask } from '../task';

function evaluate(kind: BiddingTask['kind'], advice: Advice): Evaluation {
  return {
    teaches: advice.best.length === 1 ? advice.best : ['either'],
    solution: advice.best.slice(0, 1),
    advice,
    hints: [{ line: line(`task.hint.${kind}`), revealsLabels: true }, { line: chanceLine(advice.win) }],
    judge([action]) {
      const chosen = advice.options.find((option) => option.action === action);
      const right = advice.best.some((best) => best === action);
      return {
        right,
        summary: [chanceLine(advice.win), stakeVerdictLine(advice)],
        why: [stakeReasonLine(advice), ...(right || !chosen ? [] : [costLine(chosen)])],
      };
    },
  };
}

/** Throws the engine's reason if there is no such decision here. */
export function checkBidding(kind: BiddingTask['kind'], position: Position): Stake {
  const { table, rankings } = checkPosition(position);
  if (kind === 'HoldOrGo') applyCall(table.stake, teamOf(position.seat), 'hold');
  else refuseIf(whyMayNotRaise(rankings[0], table, position.seat, position.hand));
  return table.stake;
}

export function bidding({ kind, position, opponent }: BiddingTask): Brief {
  const { value, offer, raisers } = checkBidding(kind, position);
  const values = { value, next: offer?.value ?? value + 1 };
  const actions: StakeAction[] = kind === 'HoldOrGo' ? ['hold', 'go'] : ['raise', 'stay'];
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
