import type { Advice } from '@/lib/coach/types';
import { whyMayNotPlay, type Card, type Situation } from '@/lib/engine';
import { line, refusalLine } from '@/lib/language';
import { coachedChoice } from '@/lib/scenarios/coached-choice';
import type { Evaluation } from '@/lib/scenarios/kind';

export function bestCard({ position, table, rankings: [ranking] }: Situation, advice: Advice): Evaluation {
  const best = advice.best[0] as Card;
  const evaluation = coachedChoice(advice, [
    { line: line('task.hint.best-card'), revealsLabels: true },
    // A blind partner cannot know what a card is.
    ...(position.schlag ? [{ line: line('task.hint.best-kind', { role: ranking.role[best] }) }] : []),
  ]);
  return {
    ...evaluation,
    judge([card]) {
      const refusal = whyMayNotPlay(ranking, table, position.hand, card as Card);
      if (!refusal) return evaluation.judge([card]);
      const summary = [line('task.play.illegal', { card }), ...evaluation.judge([best]).summary];
      return { right: false, summary, why: [refusalLine(refusal)] };
    },
  };
}
