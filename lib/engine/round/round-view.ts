import { announcersOf, schlagShownBy } from '../tricks/announcement';
import { suitOf, type Card } from '../basics/cards';
import { viewOf } from '../game/game';
import { checkPosition, type Known, type Position } from '../game/position';
import { isAnnounced, type Opening } from './opening';
import { RuleError, attempt } from '../basics/refusal';
import type { Round } from './round';
import { isShownTogether } from '../basics/rules';
import { SEATS, isAnnouncer, type Seat } from '../basics/seats';

/** Under `streng` the partners leave their cards lying until the announcement. */
export const hasPickedUp = ({ opening }: Round, seat: Seat): boolean =>
  isAnnounced(opening) || !opening.rules.streng || isAnnouncer(seat, opening.rules);

/** Whether the seat has seen the card shown for the Schlag, once there is one. */
export const seesShownSchlag = (opening: Opening, seat: Seat): boolean =>
  isAnnouncer(seat) &&
  (!isShownTogether(opening.rules) || isAnnounced(opening) || seat === announcersOf(opening.swapped).schlag);

/**
 * Adds what the seat saw before the announcement: cards kept at the cut, those it handed back, and those of the stock.
 * Everyone can follow where Schönere take such a card.
 */
function knownWithOpening({ opening, game }: Round, seat: Seat, known: Known = {}): Known | undefined {
  const { rules, kept, returned, seen, stock } = opening;
  const witnessed = [...returned[seat], ...(rules.cut.shown === 'cards' ? kept.flat() : []), ...seen[seat]];
  const among = (cards: readonly Card[]): Card[] => cards.filter((card) => witnessed.includes(card));
  const places = [
    ...SEATS.filter((other) => other !== seat).map(
      (other) => [other, [...new Set([...(known[other] ?? []), ...among((game ?? opening).hands[other])])]] as const,
    ),
    ['stock', among(stock)] as const,
  ].filter(([, cards]) => cards.length > 0);
  return places.length > 0 ? Object.fromEntries(places) : undefined;
}

/** Where only their number is told: the kept cards of the others, unless they were handed back. */
function keptCounts({ rules, kept, returned }: Opening, seat: Seat): Pick<Position, 'kept'> {
  const keepers = SEATS.filter((other) => other !== seat && kept[other].length > 0 && returned[other].length === 0);
  if (rules.cut.shown === 'cards' || keepers.length === 0) return {};
  return { kept: Object.fromEntries(keepers.map((other) => [other, kept[other].length])) };
}

/** Before the game starts. A shown card is seen by the two announcers alone. */
function openingViewOf(round: Round, seat: Seat): Position {
  const { rules, hands, named, shown, swapped } = round.opening;
  const hand = hasPickedUp(round, seat) ? hands[seat] : [];
  const view: Position = { rules, seat, score: round.score, history: [], hand, ...named, swapped };
  if (!shown.schlag || !seesShownSchlag(round.opening, seat)) return view;
  const by = announcersOf(swapped);
  const withSchlag = { ...view, schlag: schlagShownBy(shown.schlag), known: { [by.schlag]: [shown.schlag] } };
  if (!shown.trumpf) return withSchlag;
  return { ...withSchlag, trumpf: suitOf(shown.trumpf), known: { ...withSchlag.known, [by.trumpf]: [shown.trumpf] } };
}

/** What one seat knows at any moment of a round. Signs that cannot be true are not believed. */
export function roundViewOf(round: Round, seat: Seat): Position {
  const view = round.game ? viewOf(round.game, seat) : openingViewOf(round, seat);
  const position = { ...view, known: knownWithOpening(round, seat, view.known), ...keptCounts(round.opening, seat) };
  return position.signs && attempt(() => checkPosition(position)) instanceof RuleError
    ? { ...position, signs: undefined }
    : position;
}
