import {
  TRICKS_TO_WIN,
  cardsWithRole,
  isAnnouncer,
  isSmallTrump,
  judgeFollowing,
  seatAfter,
  strongestFirst,
  teamOf,
  winnerOf,
  type Card,
  type Ranking,
  type Seat,
  type Situation,
  type Table,
  type TalkAnswer,
  type TalkQuestion,
} from '@/lib/engine';

type Answerer = (ranking: Ranking, table: Table, seat: Seat, hand: readonly Card[]) => TalkAnswer;

const turnOf = ({ finished }: Table, seat: Seat, trick: readonly Card[]): Parameters<typeof judgeFollowing>[1] => ({
  trick,
  trickNumber: finished.length + 1,
  announcer: isAnnouncer(seat),
});

/** A top card counts as a trick, and so do two ordinary trumps. An own card that holds the present trick still counts. */
const strength: Answerer = (ranking, { trick, won }, seat, hand) => {
  const best = winnerOf(ranking, trick.cards);
  const lying = trick.cards.length > 0 && seatAfter(trick.leader, best) === seat ? [trick.cards[best]] : [];
  const roles = [...hand, ...lying].map((card) => ranking.role[card]).filter((role) => role !== 'plain');
  const tricks = Math.floor(roles.length - roles.filter((role) => role === 'trumpf').length / 2);
  if (tricks >= TRICKS_TO_WIN - won[teamOf(seat)]) return 'enough';
  if (tricks > 0) return tricks > 1 ? 'two' : 'one';
  return roles.length > 0 ? 'little' : 'nothing';
};

/** By the cheapest card that may be played onto the Rechte. */
const schadder: Answerer = (ranking, table, seat, hand) => {
  const { legal } = judgeFollowing(ranking, turnOf(table, seat, cardsWithRole(ranking, 'rechte')), hand);
  const cheapest = strongestFirst(ranking, legal).at(-1);
  if (!cheapest || ranking.role[cheapest] === 'plain' || isSmallTrump(ranking, cheapest)) return 'no';
  return ranking.role[cheapest] === 'trumpf' ? 'little' : 'yes';
};

const canYou: Answerer = (ranking, table, seat, hand) => {
  const { cards } = table.trick;
  const { legal } = judgeFollowing(ranking, turnOf(table, seat, cards), hand);
  return legal.some((card) => winnerOf(ranking, [...cards, card]) === cards.length) ? 'yes' : 'no';
};

/** What a seat says to each question if it tells the truth. */
export const HONEST_ANSWERS: Record<TalkQuestion, Answerer> = { strength, schadder, 'can-you': canYou };

/** A blind seat says what is true under most of the announcements that still fit. */
export function honestAnswer({ position, table, rankings }: Situation, question: TalkQuestion): TalkAnswer {
  const answers = rankings.map((ranking) => HONEST_ANSWERS[question](ranking, table, position.seat, position.hand));
  const countOf = (answer: TalkAnswer): number => answers.filter((each) => each === answer).length;
  return answers.reduce((most, answer) => (countOf(answer) > countOf(most) ? answer : most));
}

/** The share of its answers in which a seat says something else. */
export const lieShareOf = (style: string): number => (style === 'bluffer' ? 0.35 : 0.1);
