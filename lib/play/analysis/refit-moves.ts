import {
  RuleError,
  SEATS,
  VORHAND,
  attempt,
  cardsIn,
  geberAt,
  judgeBy,
  playersAt,
  rankingOf,
  seatAfter,
  seated,
  teamOf,
  type Card,
  type GamePlayers,
  type Position,
  type Seat,
} from '@/lib/engine';
import { isBlindView, withoutLastMove } from './entered-position';

/** A history is only an order of moves. Who made each one follows from these. */
export type Basis = Pick<Position, 'seat' | 'schlag' | 'trumpf'>;

/** Why the entered moves would change hands on another basis. */
export type Misfit =
  | { cause: 'seat' | 'announcement' }
  /** `trick` counts from 1; `later` are the cards played after it. */
  | { cause: 'winner'; trick: number; was: Seat; now: Seat; later: Card[] };

/** Who took each full trick, whatever else is wrong with the entry; null if it does not say. */
function takersIn(position: Position): readonly Seat[] | null {
  const { rules, schlag, trumpf, history, winners = [] } = position;
  if (!schlag || !trumpf) return isBlindView(position) ? winners : null;
  const ranking = attempt(() => rankingOf(rules, { schlag, trumpf }));
  if (ranking instanceof RuleError) return null;
  const [cards, takers]: [Card[], Seat[]] = [cardsIn(history), []];
  while (cards.length >= playersAt(rules))
    takers.push(
      judgeBy(ranking)({ leader: takers.at(-1) ?? VORHAND, cards: cards.splice(0, playersAt(rules)) }, takers.length),
    );
  return takers;
}

/** The score and the cards seen stay with the player, not with the seat. */
export function withBasis(position: Position, basis: Basis): Position {
  const { rules, seat, score, known } = position;
  const next = { ...position, ...basis };
  const turned = SEATS.flatMap((each) =>
    known?.[each] ? [[seatAfter(each, basis.seat - seat, rules), known[each]]] : [],
  );
  return {
    ...next,
    score: teamOf(basis.seat) === teamOf(seat) ? score : [score[1], score[0]],
    known: known && { ...Object.fromEntries(turned), stock: known.stock },
    winners: (isBlindView(next) && takersIn(position)) || undefined,
  };
}

export function misfitOf(position: Position, basis: Basis): Misfit | null {
  if (position.history.length === 0) return null;
  if (basis.seat !== position.seat) return { cause: 'seat' };
  const [was, now] = [takersIn(position), takersIn(withBasis(position, basis))];
  if (!was) return null;
  if (!now) return { cause: 'announcement' };
  const index = was.findIndex((taker, each) => taker !== now[each]);
  const later = index < 0 ? [] : cardsIn(position.history).slice((index + 1) * playersAt(position.rules));
  return later.length > 0 ? { cause: 'winner', trick: index + 1, was: was[index], now: now[index], later } : null;
}

/** Takes back as few moves as the new basis needs. */
export const fittedTo = (position: Position, basis: Basis): Position =>
  misfitOf(position, basis) ? fittedTo(withoutLastMove(position), basis) : withBasis(position, basis);

/** The hand as dealt, the announcement and the score move to a table of another size. What others did cannot. */
export function reseated(position: Position, players: GamePlayers): Position {
  if (position.history.length > 0) return reseated(withoutLastMove(position), players);
  const { seat, hand, schlag, trumpf, score, swapped } = position;
  const rules = seated(position.rules, players);
  return {
    rules,
    seat: teamOf(seat) === 0 ? VORHAND : geberAt(rules),
    hand,
    schlag,
    trumpf,
    score,
    swapped,
    history: [],
  };
}
