import type { Topic } from '@/lib/coach/types';
import {
  HAND_SIZE,
  RuleError,
  announcersChoose,
  announcersOf,
  attempt,
  checkPosition,
  isShownTogether,
  legalCalls,
  playOf,
  playedBy,
  seatOnTurn,
  type Position,
  type Situation,
} from '@/lib/engine';
import { isBlindView, lacksWinner, publicTableOf } from './entered-position';

/** What the coach can do with an entry. */
export type Status =
  | { is: 'unfinished'; lacks: 'hand' | 'rest-of-hand' | 'announcement' | 'winner' }
  | { is: 'impossible'; error: RuleError }
  | { is: 'announcing'; topic: 'schlag' | 'trumpf' }
  | { is: 'playing'; situation: Situation; topics: Topic[] };

/** The decisions that the seat has before it. */
function topicsOf(situation: Situation): Topic[] {
  const { position, table } = situation;
  if (table.stake.result) return [];
  const bidding: Topic[] = legalCalls(playOf(situation), position.seat).length > 0 ? ['stake'] : [];
  return !table.stake.offer && seatOnTurn(table) === position.seat ? ['card', ...bidding] : bidding;
}

function announcingStatus({ rules, seat, schlag, trumpf, history, swapped }: Position): Status {
  // Where both cards are shown together, the Trumpf is chosen with no Schlag.
  const isForTrumpf = isShownTogether(rules) ? seat === announcersOf(swapped, rules).trumpf : schlag;
  const topic = isForTrumpf ? 'trumpf' : 'schlag';
  const isOwnChoice = announcersChoose(rules) && announcersOf(swapped, rules)[topic] === seat;
  return isOwnChoice && !(schlag && isShownTogether(rules)) && !trumpf && history.length === 0
    ? { is: 'announcing', topic }
    : { is: 'unfinished', lacks: 'announcement' };
}

export function statusOf(position: Position): Status {
  if (lacksWinner(position)) return { is: 'unfinished', lacks: 'winner' };
  const table = publicTableOf(position);
  const played = table ? playedBy(table, position.seat).length : 0;
  if ((table || position.history.length === 0) && position.hand.length + played < HAND_SIZE)
    return { is: 'unfinished', lacks: position.history.length === 0 ? 'hand' : 'rest-of-hand' };
  if (!(position.schlag && position.trumpf) && !isBlindView(position)) return announcingStatus(position);
  const situation = attempt(() => checkPosition(position));
  return situation instanceof RuleError
    ? { is: 'impossible', error: situation }
    : { is: 'playing', situation, topics: topicsOf(situation) };
}
