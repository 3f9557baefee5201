import * as z from 'zod/mini';
import { DEFAULT_OPPONENT, OPPONENTS, type Opponent } from '@/lib/coach/types';
import {
  RuleError,
  TRICK_SIZE,
  attempt,
  cardsIn,
  isCallMove,
  knowsAnnouncement,
  rankingOf,
  replay,
  seatOnTurn,
  tableFromWinners,
  type Card,
  type Move,
  type Position,
  type Rules,
  type Spoken,
  type Table,
} from '@/lib/engine';
import { positionSchema } from '@/lib/storage/position-schema';
import type { Versioned } from '@/lib/storage/store';

/** A situation as a player enters it. It may be unfinished or impossible. */
export interface EnteredPosition {
  position: Position;
  opponent: Opponent;
}

export const ANALYSIS_LINK: Versioned<EnteredPosition> = {
  version: 1,
  schema: z.object({ position: positionSchema, opponent: z.enum(OPPONENTS) }),
};

export const nothingEntered = (rules: Rules): EnteredPosition => ({
  position: { rules, seat: 0, hand: [], history: [], score: [0, 0] },
  opponent: DEFAULT_OPPONENT,
});

export const isBlindView = ({ rules, seat, schlag, trumpf }: Position): boolean =>
  !knowsAnnouncement(rules, seat) && !schlag && !trumpf;

/** A blind partner has to say who took a full trick before the game can go on. */
export const lacksWinner = (position: Position): boolean =>
  isBlindView(position) && (position.winners?.length ?? 0) < Math.floor(cardsIn(position.history).length / TRICK_SIZE);

/** The table as far as the history alone gives it, whatever is wrong with the hand; null if it gives none. */
export function publicTableOf(position: Position): Table | null {
  const { rules, schlag, trumpf, score, history, winners = [] } = position;
  const table = attempt(() => {
    if (schlag && trumpf) return replay(rankingOf(rules, { schlag, trumpf }), score, history, [[], [], [], []]).table;
    return isBlindView(position) ? tableFromWinners({ rules, score, history, winners }) : null;
  });
  return table instanceof RuleError ? null : table;
}

/** A played card leaves the hand or the known cards of the seat on turn, and no other place. */
export function withMove(position: Position, move: Move): Position {
  const table = publicTableOf(position);
  const player = table && seatOnTurn(table);
  const without = (cards: readonly Card[]): Card[] => cards.filter((card) => card !== move);
  const { hand, known, history, seat } = position;
  return {
    ...position,
    history: [...history, move],
    hand: player === seat ? without(hand) : hand,
    known: player !== null && known?.[player] ? { ...known, [player]: without(known[player]) } : known,
  };
}

/** The question and answer that came after every move, if there is one. */
export const lastSpoken = ({ talk, history }: Position): Spoken | undefined =>
  talk?.findLast(({ after }) => after >= history.length);

/** An own card goes back into the hand. */
export function withoutLastMove(position: Position): Position {
  const spoken = lastSpoken(position);
  if (spoken) return { ...position, talk: position.talk?.filter((each) => each !== spoken) };
  const move = position.history.at(-1);
  const history = position.history.slice(0, -1);
  const before = {
    ...position,
    history,
    winners: position.winners?.slice(0, Math.floor(cardsIn(history).length / TRICK_SIZE)),
  };
  const table = publicTableOf(before);
  if (!move || isCallMove(move) || !table || seatOnTurn(table) !== position.seat || position.hand.includes(move))
    return before;
  return { ...before, hand: [...position.hand, move] };
}
