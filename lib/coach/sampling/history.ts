import { applyToTable, cardsIn, emptyTable, isCallMove, type Move, type Table } from '@/lib/engine';
import { EARLIER, JUST_NOW, THIS_TRICK } from '../bidding/outlook';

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

/** How long ago the last raise came, as a bidder remembers it. */
export function recencyAt({ history, stake, trick }: Table): number {
  const since = cardsIn(history.slice(history.findLastIndex(isCallMove) + 1)).length;
  if (stake.raisers.length === 0 || since === 0) return JUST_NOW;
  return since <= trick.cards.length ? THIS_TRICK : EARLIER;
}
