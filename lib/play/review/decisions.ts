import type { Action, Advice, Opponent, Option, Topic } from '@/lib/coach/types';
import {
  announcersChoose,
  callOf,
  callerOf,
  isCallMove,
  legalCards,
  roundViewOf,
  seatOnTurn,
  seatToOpen,
  whyMayNotRaise,
  type Move,
  type Position,
  type Round,
  type Seat,
} from '@/lib/engine';
import type { Replay } from './replay';

export interface Decision {
  /** The moment that shows it: just after the step, or for a raise left out just before the card. */
  moment: number;
  about: Topic;
  action: Action;
  /** All that the player knew. */
  position: Position;
}

export interface Judged extends Decision {
  /** The style that the advice assumes. */
  opponent: Opponent;
  advice: Advice;
  /** The advice's entry for the action taken. */
  option: Option;
}

type Choice = Pick<Decision, 'about' | 'action'>;

export const moveBetween = (before: Round, after: Round): Move | undefined =>
  before.game ? after.game?.table.history[before.game.table.history.length] : undefined;

function announcementBetween({ opening }: Round, after: Round, seat: Seat): Choice | null {
  const { stage, rules } = opening;
  if ((stage !== 'schlag' && stage !== 'trumpf') || seatToOpen(opening) !== seat || !announcersChoose(rules))
    return null;
  const action = roundViewOf(after, seat)[stage];
  return action ? { about: stage, action } : null;
}

/** A forced card is no decision. */
function choiceBetween(before: Round, after: Round, seat: Seat): Choice | null {
  const { game } = before;
  if (!game) return announcementBetween(before, after, seat);
  const move = moveBetween(before, after);
  if (!move) return null;
  if (isCallMove(move)) return callerOf(move) === seat ? { about: 'stake', action: callOf(move) } : null;
  return seatOnTurn(game.table) === seat && legalCards(game).length > 1 ? { about: 'card', action: move } : null;
}

/** What the player announced, played and called. */
export const decisionsOf = ({ moments, seat }: Replay): Decision[] =>
  moments.slice(1).flatMap((after, index) => {
    const choice = choiceBetween(moments[index], after, seat);
    return choice ? [{ ...choice, moment: index + 1, position: roundViewOf(moments[index], seat) }] : [];
  });

/** The turns on which the player played a card instead of raising. */
export function chancesToRaiseOf({ moments, seat }: Replay): Decision[] {
  const moves = moments.slice(1).map((after, index) => moveBetween(moments[index], after));
  return moves.flatMap((move, moment): Decision[] => {
    const { game } = moments[moment];
    if (!game || !move || isCallMove(move) || seatOnTurn(game.table) !== seat) return [];
    if (whyMayNotRaise(game.ranking, game.table, seat, game.hands[seat])) return [];
    return [{ moment, about: 'stake', action: 'stay', position: roundViewOf(moments[moment], seat) }];
  });
}

/** The moment that it cost most to let pass. The others are mostly the same oversight again. */
export const missedRaiseAmong = (chances: readonly Judged[]): Judged | undefined =>
  chances
    .filter(({ option }) => option.error)
    .sort((a, b) => b.option.cost - a.option.cost)
    .at(0);
