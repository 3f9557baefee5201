import type { Opponent } from '@/lib/coach/types';
import { callOf, callerOf, isCallMove, seatOnTurn, teamOf, viewOf, type Game, type Seat } from '@/lib/engine';
import { glance, type Work } from './pausable';

const DEALS = 300;

/** Whether the reader's cards and the team's calls, from the first of these states to the last, hold no mistake. */
export function* playedSensibly(states: readonly Game[], reader: Seat, opponent?: Opponent): Work<boolean> {
  const { history } = states[states.length - 1].table;
  for (const [index, move] of history.entries()) {
    const before = states[index];
    const isCall = isCallMove(move);
    const seat = isCall ? callerOf(move) : seatOnTurn(before.table);
    if (isCall ? teamOf(seat) !== teamOf(reader) : seat !== reader) continue;
    const question = { position: viewOf(before, seat), about: isCall ? 'stake' : 'card', opponent } as const;
    const { options } = yield* glance(question, DEALS);
    const grade = options.find(({ action }) => action === (isCall ? callOf(move) : move))?.grade;
    if (grade === 'mistake' || grade === 'blunder') return false;
  }
  return true;
}
