import {
  ROLES,
  checkCards,
  possibleAnnouncements,
  rankingOf,
  refuse,
  type Announcement,
  type Card,
  type Ranking,
  type Rules,
} from '@/lib/engine';
import { line } from '@/lib/language';
import type { Checked, Hint } from '@/lib/scenarios/kind';
import type { onTable } from '@/lib/scenarios/task-fields';

export type CardsOnTable = Checked<typeof onTable>;

/** Without an announcement, one is looked for that leaves every card plain. */
export function cardsOnTable(
  rules: Rules,
  { schlag, trumpf }: Partial<Announcement>,
  cards: readonly Card[],
): CardsOnTable {
  if (schlag && trumpf) return { rules, schlag, trumpf, cards };
  const quiet = possibleAnnouncements(rules).find((each) =>
    cards.every((card) => rankingOf(rules, each).role[card] === 'plain'),
  );
  return quiet ? { rules, ...quiet, cards, plain: true } : refuse({ code: 'announcement-missing' });
}

/** Telling cards apart by eye does not depend on their roles. */
export function cardsToName(rules: Rules, spec: Partial<Announcement> & Pick<CardsOnTable, 'cards'>): CardsOnTable {
  if (spec.schlag) return cardsOnTable(rules, spec, spec.cards);
  return { rules, ...possibleAnnouncements(rules)[0], cards: spec.cards, plain: true };
}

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
