import type { FreshTable } from '@/lib/coach/sampling/fresh-table';
import type { Playout } from '@/lib/coach/playout/playout';
import type { Holding } from '@/lib/coach/thumb/thumb-rules';
import { ALL_CARDS, HAND_SIZE, SEATS, type Random, type Role } from '@/lib/engine';

/** What `holdingOf` gives for a position, from a playout. Null for a blind seat. */
function holdingIn(playout: Playout, seat: number, knowsPartner: boolean): Holding | null {
  if ((playout.blindSeats >> seat) & 1) return null;
  const { cards, held, played, best, bestSeat, lookup } = playout;
  const roles: Role[] = [];
  for (const each of knowsPartner ? [seat, seat ^ 2] : [seat])
    for (let slot = each * HAND_SIZE; slot < (each + 1) * HAND_SIZE; slot++)
      if ((held >> slot) & 1) roles.push(lookup.ranking.role[ALL_CARDS[cards[slot]]]);
  if (played & 3 && (bestSeat & 1) === (seat & 1)) roles.push(lookup.ranking.role[ALL_CARDS[best]]);
  return { roles, tricks: seat & 1 ? playout.wonByTeam1 : playout.wonByTeam0, knowsPartner };
}

/** Deals and traces a game. Gives what each seat would count before each card, indexed as the trace is. */
export function countedGame(table: FreshTable, knowsPartner: boolean, random: Random): (Holding | null)[] {
  const { playout, trace, estimate } = table;
  estimate.informedSeats = knowsPartner ? 0b1111 : 0;
  table.deal(random);
  playout.mark();
  trace.record();
  playout.rewind();
  const holdings: (Holding | null)[] = [];
  while (playout.played < trace.end) {
    for (const seat of SEATS) holdings.push(holdingIn(playout, seat, knowsPartner));
    playout.play(playout.slotOf(playout.log[playout.played]));
  }
  return holdings;
}
