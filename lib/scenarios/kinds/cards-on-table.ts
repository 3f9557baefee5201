import { ROLES, checkCards, rankingOf, refuse, type Ranking } from '@/lib/engine';
import { line } from '@/lib/language';
import type { Hint } from '../kind';
import type { CardsOnTable } from '../task';

export function rankingOnTable(task: CardsOnTable): Ranking {
  checkCards(task.rules, task.cards);
  const ranking = rankingOf(task.rules, task);
  // Telling cards apart by eye is the only task that a hidden announcement cannot spoil.
  const byEye = 'find' in task && !ROLES.some((role) => role === task.find);
  if (task.plain && !byEye && task.cards.some((card) => ranking.role[card] !== 'plain'))
    refuse({ code: 'announcement-missing' });
  return ranking;
}

/** First where to look, then the labels on the cards. */
export function rankingHints({ rules, schlag, trumpf }: Ranking): Hint[] {
  const ladder = { kritische: rules.kritische.length > 0, guter: rules.guter };
  return [
    { line: line('task.hint.look-for-roles', { schlag, trumpf }) },
    { line: line('task.hint.ladder', ladder), revealsLabels: true },
  ];
}
