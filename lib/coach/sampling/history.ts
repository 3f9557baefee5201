import { applyToTable, emptyTable, type Move, type Table } from '@/lib/engine';

export interface Step {
  move: Move;
  before: Table;
}

/** Each move of a checked table, with the table that it was made at. */
export function stepsOf({ stake, history, finished }: Table): Step[] {
  let table = emptyTable(stake.rules, stake.score);
  return history.map((move) => {
    const before = table;
    table = applyToTable(before, move, (_, index) => finished[index].winner);
    return { move, before };
  });
}
