import { checkPosition, takerOf, type Card, type Move, type Position, type Seat, type Table } from '@/lib/engine';
import { positionAfter, type Step } from './steps';

/** One picture of the table while the game plays on. */
export interface Frame {
  position: Position;
  table: Table;
  move: Move;
  /** The table before the move, which says whose card it was. */
  before: Table;
  /** While a full trick still lies. */
  taken?: { card: Card; by: Seat };
}

/** The pictures from one step to the next: one for each move, and one more once a trick is full. */
export function framesBetween(from: Step, to: Step): Frame[] {
  const frames: Frame[] = [];
  let [position, before] = [from.task.position, from.table];
  for (const move of to.table.history.slice(before.history.length)) {
    position = positionAfter(position, [move]);
    const { table } = checkPosition(position);
    const trick = table.finished.at(before.finished.length);
    if (trick) {
      const lying = { position, table: { ...before, history: table.history, trick }, move, before };
      frames.push(lying, { ...lying, taken: { card: takerOf(trick), by: trick.winner } });
    } else frames.push({ position, table, move, before });
    before = table;
  }
  return frames;
}
