import { announcersOf, schlagShownBy } from '../tricks/announcement';
import type { Card } from '../basics/cards';
import { viewOf } from '../game/game';
import { checkPosition, type Known, type Position } from '../game/position';
import { RuleError, attempt } from '../basics/refusal';
import type { Round } from './round';
import { SEATS, isAnnouncer, type Seat } from '../basics/seats';

/** Under `streng` the partners leave their cards lying until the announcement. */
export const hasPickedUp = ({ opening, game }: Round, seat: Seat): boolean =>
  game !== null || !opening.rules.streng || isAnnouncer(seat, opening.rules);

/** Adds what the seat saw before the announcement: cards kept at the cut, and those it handed back. */
function knownWithOpening(
  { opening: { kept, returned, hands }, game }: Round,
  seat: Seat,
  known: Known = {},
): Known | undefined {
  const stillHeld = (other: Seat): Card[] => kept[other].filter((card) => (game?.hands ?? hands)[other].includes(card));
  const seenReturned = SEATS.flatMap((other) =>
    returned[other].filter((card) => other === seat || kept[other].includes(card)),
  );
  const places = [
    ...SEATS.filter((other) => other !== seat).map(
      (other) => [other, [...new Set([...(known[other] ?? []), ...stillHeld(other)])]] as const,
    ),
    ['stock', seenReturned] as const,
  ].filter(([, cards]) => cards.length > 0);
  return places.length > 0 ? Object.fromEntries(places) : undefined;
}

/** Before the announcement is complete. A card shown for the Schlag is seen by the two announcers alone. */
function openingViewOf(round: Round, seat: Seat): Position {
  const { rules, hands, named, shown, swapped } = round.opening;
  const hand = hasPickedUp(round, seat) ? hands[seat] : [];
  const view: Position = { rules, seat, score: round.score, history: [], hand, ...named, swapped };
  if (!shown.schlag || !isAnnouncer(seat)) return view;
  return { ...view, schlag: schlagShownBy(shown.schlag), known: { [announcersOf(swapped).schlag]: [shown.schlag] } };
}

/** What one seat knows at any moment of a round. Signs that cannot be true are not believed. */
export function roundViewOf(round: Round, seat: Seat): Position {
  const view = round.game ? viewOf(round.game, seat) : openingViewOf(round, seat);
  const position = { ...view, known: knownWithOpening(round, seat, view.known) };
  return position.signs && attempt(() => checkPosition(position)) instanceof RuleError
    ? { ...position, signs: undefined }
    : position;
}
