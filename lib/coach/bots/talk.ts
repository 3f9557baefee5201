import {
  answersTo,
  isAnnouncer,
  partnerOf,
  pick,
  seatAfter,
  seededRandom,
  teamOf,
  whyNotBound,
  winnerOf,
  type Card,
  type Position,
  type TalkAnswer,
  type TalkQuestion,
} from '@/lib/engine';
import { situationOf } from '../advice/study';
import { honestAnswer, lieShareOf } from '../models/honest-answer';
import type { Opponent, Seed } from '../types';

/** The truth, or as often as the coach expects it of this style, a lie. Without a style it never lies. */
export function botAnswer(position: Position, question: TalkQuestion, style: Opponent | null, seed: Seed): TalkAnswer {
  const truth = honestAnswer(situationOf(position), question);
  const random = seededRandom(`answer ${seed}`);
  if (!style || random() >= lieShareOf(style)) return truth;
  return pick(
    answersTo(question).filter((answer) => answer !== truth),
    random,
  );
}

/** Whether the answer could change the card that a bot is about to play. */
export function isWorthAsking(position: Position, question: TalkQuestion, card: Card): boolean {
  const { table, rankings } = situationOf(position);
  const [[ranking], { cards, leader }] = [rankings, table.trick];
  if (position.hand.length < 2) return false;
  if (question === 'schadder')
    return (
      ranking.role[card] === 'rechte' &&
      !whyNotBound(ranking, {
        trick: [card],
        trickNumber: table.finished.length + 1,
        announcer: isAnnouncer(partnerOf(position.seat)),
      })
    );
  const isTheirs = teamOf(seatAfter(leader, winnerOf(ranking, cards))) !== teamOf(position.seat);
  return isTheirs && position.hand.some((own) => ranking.role[own] !== 'plain');
}
