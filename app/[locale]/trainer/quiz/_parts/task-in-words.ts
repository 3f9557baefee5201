import { remarksOn } from '@/app/_game/table/GameTable';
import { heldSignsOf, signsSentence } from '@/app/_game/table/SignsHeld';
import { SEATS, checkPosition, emptyTable, placeOf, type Announcement, type Position, type Table } from '@/lib/engine';
import { positionsOf, scoreText, type Task, type TaskOf } from '@/lib/scenarios';
import { callsSaid } from '@/lib/scenarios/kinds/tafel/what-is-written';
import type { Speaker } from '@/lib/language';

type Positioned = Extract<Task, { position: Position }>;

export const tableOf = ({ kind, position }: Positioned): Table =>
  kind === 'WhatToAnnounce' ? emptyTable(position.rules, position.score) : checkPosition(position).table;

function announced({ t, name }: Speaker, announcement: Partial<Announcement>): string {
  return (['schlag', 'trumpf'] as const)
    .map((part) => `${t(`table.${part}`)} ${announcement[part] ? name(announcement[part]) : '?'}`)
    .join(' · ');
}

function stakeAt({ t }: Speaker, position: Position, { stake: { value, offer } }: Table): string {
  return t('quiz.stake', { score: scoreText(position), value, next: offer?.value ?? 0 });
}

/** What the strip along a table's top edge shows on screen, line by line. */
export function factsOf(speaker: Speaker, task: Task): string[] {
  const { t } = speaker;
  if ('cards' in task) return task.plain ? [] : [announced(speaker, task)];
  if (!('position' in task) || task.kind === 'Deduce') return [];
  const announcement = announced(speaker, task.position);
  if (task.kind !== 'TwoScores') return [`${announcement} · ${stakeAt(speaker, task.position, tableOf(task))}`];
  const stakes = positionsOf(task).map((position) => stakeAt(speaker, position, checkPosition(position).table));
  return [announcement, stakes.join(` ${t('quiz.or')} `)];
}

function storyOf({ t, say }: Speaker, task: TaskOf<'WhatIsWritten'>): string[] {
  const { winner } = task;
  const said = callsSaid(task).map(({ team, words }) =>
    t('quiz.says', { who: t('table.team', { team }), words: say(words) }),
  );
  return winner === undefined ? said : [...said, t('table.three-tricks', { team: winner })];
}

/** Everything else that the decision depends on, as sentences. */
export function notesOf(speaker: Speaker, task: Task): string[] {
  const { t, name } = speaker;
  if (task.kind === 'WhatIsWritten') return storyOf(speaker, task);
  if (!('position' in task)) return [];
  if (task.kind === 'Deduce') return [t('quiz.tricks-legend')];
  const { position } = task;
  const known = [...SEATS, 'stock' as const].flatMap((holder) => {
    const cards = position.known?.[holder]?.map(name) ?? [];
    const place = holder === 'stock' ? holder : placeOf(holder, position.seat);
    return cards.length > 0 ? [`${t('table.known', { place })}: ${cards.join(', ')}.`] : [];
  });
  const signs = heldSignsOf(position, tableOf(task));
  return [
    t('quiz.seat', { seat: position.seat }),
    ...remarksOn(speaker, position, tableOf(task), task.kind !== 'TwoScores'),
    ...(signs ? [signsSentence(speaker, signs)] : []),
    ...known,
    ...('opponent' in task ? [t('quiz.opponents', { opponent: task.opponent })] : []),
  ];
}
