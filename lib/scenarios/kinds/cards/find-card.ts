import * as z from 'zod/mini';
import {
  ALL_CARDS,
  RANKS,
  ROLES,
  SUITS,
  WELI,
  isCard,
  isSuit,
  rankOf,
  refuse,
  suitOf,
  type Card,
  type Rank,
  type Ranking,
  type Role,
} from '@/lib/engine';
import { line, named, roleLine, type Line } from '@/lib/language';
import { defineKind, labelsHint, oneRightAnswer, type Brief, type Hint } from '@/lib/scenarios/kind';
import { onTable } from '@/lib/scenarios/task-fields';
import { maybeAnnounced, writtenCards, writtenText } from '@/lib/scenarios/written';
import { cardsToName, rankingOnTable } from './cards-on-table';

const wanted = z.enum([...ALL_CARDS, ...SUITS, ...RANKS, ...ROLES]);
const taskSchema = z.object({ kind: z.literal('FindCard'), ...onTable, find: wanted });
type FindCardTask = z.infer<typeof taskSchema>;

type Wanted = FindCardTask['find'];

const isRole = (find: Wanted): find is Role => ROLES.some((role) => role === find);

const matches = (ranking: Ranking, find: Wanted, card: Card): boolean =>
  [card, suitOf(card), rankOf(card), ranking.role[card]].includes(find);

function rankMark(rank: Rank): Line {
  return line(rank === 'A' || rank === 'K' || rank === 'O' || rank === 'U' ? `task.mark.${rank}` : 'task.mark.number', {
    rank,
  });
}

/** How to tell it by eye. */
function marksOf(find: Exclude<Wanted, Role>): Line[] {
  if (find === WELI) return [line('task.mark.weli')];
  if (isCard(find)) return [line(`task.mark.${suitOf(find)}`), rankMark(rankOf(find))];
  return [isSuit(find) ? line(`task.mark.${find}`) : rankMark(find)];
}

function clueFor({ rules, schlag }: Ranking, role: Role): Line {
  // The Weli as Schlag is the Rechte in every suit, so the usual clue would mislead.
  if (role === 'rechte' && schlag === 'W') return line('reason.is.weli-rechte');
  return line(`task.clue.${role}`, { kritische: named(rules.kritische) });
}

function questionFor(find: Wanted): Line {
  if (isRole(find)) return line(`task.find.${find}`);
  if (isCard(find)) return line('task.find.card', { card: find });
  return line(isSuit(find) ? 'task.find.suit' : 'task.find.rank', { find });
}

function brief(task: FindCardTask): Brief {
  const { find, cards } = task;
  const ranking = rankingOnTable(task);
  const solution = cards.filter((card) => matches(ranking, find, card));
  if (solution.length === 0) refuse({ code: 'no-answer' });
  const isSingle = isCard(find) || find === 'rechte' || find === 'guter';
  const clues = isRole(find) ? [clueFor(ranking, find)] : marksOf(find);
  const hints: Hint[] = [...clues.map((clue) => ({ line: clue })), labelsHint];

  function explain(answer: readonly string[]): Line[] {
    const strays = cards.filter((card) => answer.includes(card) && !solution.includes(card));
    const missed = solution.filter((card) => !answer.includes(card));
    if (isRole(find)) {
      const atIssue = [...strays, ...missed];
      return atIssue.length > 0
        ? atIssue.slice(0, 3).map((card) => roleLine(ranking, card))
        : isSingle
          ? [roleLine(ranking, solution[0])]
          : clues;
    }
    return [...(strays.length > 0 ? [line('task.find.you-tapped', { cards: named(strays, 'acc') })] : []), ...clues];
  }

  return {
    question: questionFor(find),
    input: { mode: isSingle ? 'one' : 'set', options: cards },
    evaluation: oneRightAnswer({
      teaches: [find],
      solution,
      hints,
      summary: line('task.find.answer', { cards: named(solution), count: solution.length }),
      why: explain,
    }),
  };
}

export const findCard = defineKind({
  task: taskSchema,
  written: { ...maybeAnnounced, cards: writtenCards, find: z.pipe(writtenText, wanted) },
  pose: (spec, rules) => ({ kind: spec.kind, ...cardsToName(rules, spec), find: spec.find }),
  brief,
});
