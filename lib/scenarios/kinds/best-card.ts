import type { Advice } from '@/lib/coach/types';
import {
  TRICK_SIZE,
  seatAfter,
  teamOf,
  whyMayNotPlay,
  winnerOf,
  type Card,
  type Ranking,
  type Situation,
  type Table,
} from '@/lib/engine';
import { line, named, refusalLine, type Line } from '@/lib/words';
import type { Evaluation } from '../kind';
import { coachedChoice } from './coached-choice';

function effectInTrick(ranking: Ranking, { trick: { cards, leader } }: Table, card: Card): Line {
  if (cards.length === 0) return line('task.best.leads', { card, role: ranking.role[card] });
  const holder = winnerOf(ranking, cards);
  const values = {
    card,
    holding: cards[holder],
    partner: teamOf(seatAfter(leader, holder)) === teamOf(seatAfter(leader, cards.length)),
    last: cards.length === TRICK_SIZE - 1,
  };
  return line(winnerOf(ranking, [...cards, card]) === holder ? 'task.best.stays-under' : 'task.best.takes', values);
}

/** Staying under is right for what it saves, which the trick alone does not show. */
function savedBy(ranking: Ranking, { trick: { cards } }: Table, hand: readonly Card[], card: Card): Line[] {
  const takes = (each: Card): boolean => winnerOf(ranking, [...cards, each]) === cards.length;
  const saved = takes(card) ? [] : hand.filter((each) => takes(each) && ranking.role[each] !== 'plain');
  return saved.length > 0 ? [line('task.best.saves', { cards: named(saved, 'acc') })] : [];
}

/** All that a blind partner can tell: the card's role, if every announcement that still fits agrees on it. */
function deducedRole(rankings: readonly Ranking[], card: Card): Line {
  const roles = new Set(rankings.map(({ role }) => role[card]));
  const isSchlag = [...roles].every((role) => role === 'rechte' || role === 'linke');
  return line('task.best.deduced', { card, role: roles.size === 1 ? [...roles][0] : isSchlag ? 'schlag' : 'unsure' });
}

export function bestCard({ position, table, rankings }: Situation, advice: Advice): Evaluation {
  const [ranking] = rankings;
  // A blind partner cannot know what a card does.
  const sighted = position.schlag !== undefined;
  const [top] = advice.options;
  const evaluation = coachedChoice(advice, {
    topic: 'best',
    hints: [
      { line: line('task.hint.best-card'), revealsLabels: true },
      ...(sighted ? [{ line: line('task.hint.best-kind', { role: ranking.role[top.action as Card] }) }] : []),
    ],
    effectOf: (card) =>
      sighted
        ? [
            effectInTrick(ranking, table, card as Card),
            ...(card === top.action ? savedBy(ranking, table, position.hand, card as Card) : []),
          ]
        : [deducedRole(rankings, card as Card)],
  });
  return {
    ...evaluation,
    judge([card]) {
      const refusal = whyMayNotPlay(ranking, table, position.hand, card as Card);
      if (!refusal) return evaluation.judge([card]);
      const summary = [line('task.play.illegal', { card }), ...evaluation.judge([top.action]).summary];
      return { right: false, summary, why: [refusalLine(refusal)] };
    },
  };
}
