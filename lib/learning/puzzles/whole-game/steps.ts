import type { StakeAction } from '@/lib/coach/types';
import {
  callMove,
  checkPosition,
  parseMoves,
  refuse,
  type Card,
  type Known,
  type Move,
  type Position,
  type Table,
} from '@/lib/engine';
import { briefOf, type BiddingTask } from '@/lib/scenarios';
import type { Puzzle, Sequel } from '../puzzle';

/** A puzzle that goes on: its first decision, and what the table does after each of the reader's calls. */
export interface WholeGame {
  task: BiddingTask;
  sequel: Sequel;
}

/** A place where the game waits for the reader, or has ended. */
export interface Step {
  /** Its key in the sequel. */
  path: string;
  task: BiddingTask;
  table: Table;
}

export const wholeGameOf = ({ theme, task, sequel }: Puzzle): WholeGame | null =>
  theme === 'whole-game' && sequel && (task.kind === 'ShouldYouRaise' || task.kind === 'HoldOrGo')
    ? { task, sequel }
    : null;

export const isOver = ({ table }: Pick<Step, 'table'>): boolean => table.stake.result !== null;

/** The reader's choices. The first lets the game run on without a raise of theirs. */
export function callsAt({ table }: Pick<Step, 'table'>): StakeAction[] {
  if (isOver({ table })) return [];
  return table.stake.offer ? ['hold', 'go'] : ['stay', 'raise'];
}

export const pathAfter = (path: string, call: StakeAction): string => path + call[0];

export const hasRaised = ({ path }: Step): boolean => path.includes(pathAfter('', 'raise'));

/** What the same seat knows some moves later. */
export function positionAfter({ known, ...position }: Position, moves: readonly Move[]): Position {
  const unplayed = (cards: readonly Card[]): Card[] => cards.filter((card) => !moves.includes(card));
  const stillKnown = Object.entries(known ?? {})
    .map(([place, cards]) => [place, unplayed(cards)] as const)
    .filter(([, cards]) => cards.length > 0);
  return {
    ...position,
    hand: unplayed(position.hand),
    history: [...position.history, ...moves],
    ...(stillKnown.length > 0 && { known: Object.fromEntries(stillKnown) as Known }),
  };
}

export function stepAt(path: string, position: Position, { opponent }: Pick<BiddingTask, 'opponent'>): Step {
  const { table } = checkPosition(position);
  return { path, table, task: { kind: table.stake.offer ? 'HoldOrGo' : 'ShouldYouRaise', position, opponent } };
}

export const firstStep = ({ task }: WholeGame): Step => stepAt('', task.position, task);

export function stepAfter({ sequel }: WholeGame, { path, task }: Step, call: StakeAction): Step {
  const next = pathAfter(path, call);
  const own = call === 'stay' ? [] : [callMove(task.position.seat, call)];
  const moves = [...own, ...parseMoves(sequel[next] ?? '')];
  if (moves.length === 0) refuse({ code: 'game-breaks-off' });
  return stepAt(next, positionAfter(task.position, moves), task);
}

/** The steps from the first on, for as long as `choose` names a call that is open to the reader. */
export function walk(game: WholeGame, choose: (step: Step, index: number) => string | undefined): Step[] {
  const steps = [firstStep(game)];
  for (;;) {
    const step = steps[steps.length - 1];
    const chosen = isOver(step) ? undefined : choose(step, steps.length - 1);
    const call = callsAt(step).find((each) => each === chosen);
    if (!call) return steps;
    steps.push(stepAfter(game, step, call));
  }
}

/** The decisions of a reader who never raises and always holds, and so meets every moment of the game. */
export const quietLine = (game: WholeGame): Step[] => walk(game, (step) => callsAt(step)[0]).slice(0, -1);

/** Throws the engine's refusal if the puzzle is impossible, however the reader decides. */
export function checkPlayable(puzzle: Puzzle): void {
  briefOf(puzzle.task);
  const game = wholeGameOf(puzzle);
  if (!game) return;
  const open = [firstStep(game)];
  for (const step of open) {
    if (!isOver(step)) briefOf(step.task);
    open.push(...callsAt(step).map((call) => stepAfter(game, step, call)));
  }
}
