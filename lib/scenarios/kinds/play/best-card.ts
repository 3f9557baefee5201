import type { Advice } from '@/lib/coach/types';
import {
  HAND_SIZE,
  SEATS,
  TRICK_SIZE,
  playedBy,
  seatAfter,
  teamOf,
  whyMayNotPlay,
  winnerOf,
  type Card,
  type Ranking,
  type Seat,
  type Situation,
  type Table,
} from '@/lib/engine';
import { line, named, refusalLine, type Line } from '@/lib/language';
import type { Evaluation } from '@/lib/scenarios/kind';
import { coachedChoice } from './coached-choice';

const takes = (ranking: Ranking, cards: readonly Card[], card: Card): boolean =>
  winnerOf(ranking, [...cards, card]) === cards.length;

function effectInTrick(ranking: Ranking, { trick: { cards, leader } }: Table, card: Card): Line {
  if (cards.length === 0) return line('task.best.leads', { card, role: ranking.role[card] });
  const holder = winnerOf(ranking, cards);
  const values = {
    card,
    holding: cards[holder],
    partner: teamOf(seatAfter(leader, holder)) === teamOf(seatAfter(leader, cards.length)),
    last: cards.length === TRICK_SIZE - 1,
  };
  return line(takes(ranking, cards, card) ? 'task.best.takes' : 'task.best.stays-under', values);
}

/** Staying under is right for what it saves, which the trick alone does not show. */
function savedBy(ranking: Ranking, { trick: { cards } }: Table, hand: readonly Card[], card: Card): Line[] {
  if (takes(ranking, cards, card)) return [];
  const saved = hand.filter((each) => takes(ranking, cards, each) && ranking.role[each] !== 'plain');
  return saved.length > 0 ? [line('task.best.saves', { cards: named(saved, 'acc') })] : [];
}

/** The cards that the opponents among `seats` may hold, going by the cards seen. */
function threatsFrom({ position, table, held, unseen }: Situation, seats: readonly Seat[]): Card[] {
  const opponents = seats.filter((seat) => teamOf(seat) !== teamOf(position.seat));
  const hasHidden = opponents.some((seat) => held[seat].length + playedBy(table, seat).length < HAND_SIZE);
  return [...opponents.flatMap((seat) => held[seat]), ...(hasHidden ? unseen : [])];
}

/** Unless taking the trick or saving a winner is the reason, it lies in what can still beat them. */
function whyBetter(situation: Situation, best: Card, chosen: Card): Line[] {
  const [ranking] = situation.rankings;
  const { cards, leader } = situation.table.trick;
  const bestTakes = takes(ranking, cards, best);
  const isExplained = bestTakes
    ? !takes(ranking, cards, chosen)
    : takes(ranking, cards, chosen) && ranking.role[chosen] !== 'plain';
  if (isExplained) return [];

  function beaters(seats: readonly Seat[], lying: readonly Card[]): { ofBest: number; ofChosen: number } {
    const count = (card: Card): number =>
      threatsFrom(situation, seats).filter((threat) => takes(ranking, [...lying, card], threat)).length;
    return { ofBest: count(best), ofChosen: count(chosen) };
  }

  const yetToPlay = SEATS.slice(cards.length + 1).map((place) => seatAfter(leader, place));
  const [now, later] = [beaters(yetToPlay, cards), beaters(SEATS, [])];
  if (bestTakes && now.ofBest < now.ofChosen) return [line('task.best.safer', { best, chosen, ...now })];
  return [line(later.ofChosen < later.ofBest ? 'task.best.keeps' : 'task.best.later', { best, chosen, ...later })];
}

/** For a blind partner: under how many of the announcements that still fit each card would take the trick. */
function whyBetterBlind({ rankings, table: { trick } }: Situation, best: Card, chosen: Card): Line[] {
  const counts = [best, chosen].map((card) => ({
    card,
    count: rankings.filter((ranking) => takes(ranking, trick.cards, card)).length,
    total: rankings.length,
  }));
  if (counts[0].count === counts[1].count) return [line('task.best.later', { best, chosen })];
  return counts.map((values) => line('task.best.takes-if', values));
}

/** All that a blind partner can tell: the card's role, if every announcement that still fits agrees on it. */
function deducedRole(rankings: readonly Ranking[], card: Card): Line {
  const roles = new Set(rankings.map(({ role }) => role[card]));
  const isSchlag = [...roles].every((role) => role === 'rechte' || role === 'linke');
  return line('task.best.deduced', { card, role: roles.size === 1 ? [...roles][0] : isSchlag ? 'schlag' : 'unsure' });
}

export function bestCard(situation: Situation, advice: Advice): Evaluation {
  const { position, table, rankings } = situation;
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
    contrast: (card) => (sighted ? whyBetter : whyBetterBlind)(situation, top.action as Card, card as Card),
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
