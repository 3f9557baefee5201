import { checkCards, rankingOf, type Ranking } from '@/lib/engine';
import { line } from '@/lib/words';
import type { Hint } from '../kind';
import type { CardsOnTable } from '../task';

export function rankingOnTable(task: CardsOnTable): Ranking {
  checkCards(task.rules, task.cards);
  return rankingOf(task.rules, task);
}

/** First where to look, then the labels on the cards. */
export function rankingHints({ rules, schlag, trumpf }: Ranking): Hint[] {
  const ladder = { kritische: rules.kritische.length > 0, guter: rules.guter };
  return [
    { line: line('task.hint.look-for-roles', { schlag, trumpf }) },
    { line: line('task.hint.ladder', ladder), revealsLabels: true },
  ];
}
