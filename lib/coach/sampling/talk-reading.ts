import {
  ALL_CARDS,
  answersTo,
  knowsAnnouncement,
  partnerOf,
  tableAfter,
  teamOf,
  type Card,
  type Seat,
  type Situation,
  type Spoken,
} from '@/lib/engine';
import { HONEST_ANSWERS, lieShareOf } from '../models/honest-answer';
import { lowestBit } from '../playout/bits';
import { slotsOf, type Playout } from '../playout/playout';
import type { Opponent } from '../types';
import type { Reading } from './call-reading';
import { clueAt } from './clues';

/** Keeps a deal possible in which the one who asks about the Rechte does not hold it. */
const ODD_QUESTIONS = 0.01;

function handAt({ held, cards }: Playout, seat: Seat): Card[] {
  const hand: Card[] = [];
  for (let rest = held & slotsOf(seat); rest; rest &= rest - 1) hand.push(ALL_CARDS[cards[lowestBit(rest)]]);
  return hand;
}

/** What one question and its answer give away, once the playout stands where they were spoken. */
export function talkReadings(
  { position, table }: Situation,
  { seat: asker, question, answer, after }: Spoken,
  playout: Playout,
  opponent: Opponent,
): Reading[] {
  const [seat, then] = [partnerOf(asker), tableAfter(table, after)];
  const lies = lieShareOf(teamOf(seat) === teamOf(position.seat) ? 'strong' : opponent);
  const ofAnswer = (): number =>
    HONEST_ANSWERS[question](playout.lookup.ranking, then, seat, handAt(playout, seat)) === answer
      ? 1 - lies
      : lies / (answersTo(question).length - 1);
  const ofQuestion = (): number =>
    handAt(playout, asker).some((card) => playout.lookup.ranking.role[card] === 'rechte') ? 1 : ODD_QUESTIONS;
  // What a blind seat believes about its cards is too uncertain to read anything from.
  const isRead = seat !== position.seat && knowsAnnouncement(position.rules, seat);
  return [
    ...(isRead ? [{ at: clueAt('talk', seat), chanceIn: ofAnswer }] : []),
    ...(question === 'schadder' && asker !== position.seat
      ? [{ at: clueAt('talk', asker), chanceIn: ofQuestion }]
      : []),
  ];
}
