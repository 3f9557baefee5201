import {
  MASCHINE,
  SEATS,
  calledValue,
  mayShowMaschine,
  maySign,
  openingSteps,
  resultOf,
  roundViewOf,
  seatOnTurn,
  seatToOpen,
  teamOf,
  type Opening,
  type OpeningStep,
  type Position,
  type Request,
  type Round,
  type Seat,
} from '@/lib/engine';

/** A decision for a bot, with all that it may know. Plain data, for the worker. */
export type BotTurn =
  | { about: 'opening'; view: Position; stage: Opening['stage']; steps: OpeningStep[]; request?: Request }
  | { about: 'signs' | 'maschine'; view: Position }
  | { about: 'card'; view: Position; considersRaise: boolean }
  /** Each partner answers from its own cards. */
  | { about: 'offer'; views: Position[] };

/** What the bots have to do next; null if the round is over or waits for the player. `player` is null where bots fill every seat. */
export function botTurnIn(round: Round, player: Seat | null): BotTurn | null {
  const { opening, game } = round;
  const view = (seat: Seat): Position => roundViewOf(round, seat);
  if (resultOf(round)) return null;
  if (!game) {
    const seat = seatToOpen(opening);
    return seat === player
      ? null
      : {
          about: 'opening',
          view: view(seat),
          stage: opening.stage,
          steps: openingSteps(opening),
          request: opening.requests.at(-1)?.what,
        };
  }

  const bots = SEATS.filter((seat) => seat !== player);
  const { offer, raisers } = game.table.stake;
  // Three Kritische all but win the game, so they are shown only where it is worth no more than that.
  const shower = bots.find((seat) => mayShowMaschine(round, seat) && calledValue(game.table.stake) <= MASCHINE.points);
  if (shower !== undefined) return { about: 'maschine', view: view(shower) };
  const signer = bots.find((seat) => maySign(round, seat));
  if (signer !== undefined) return { about: 'signs', view: view(signer) };

  if (!offer) {
    const seat = seatOnTurn(game.table);
    // Two bots that both like their cards would bid the player's game up to a whole Partie.
    const leavesItToPlayer = player !== null && teamOf(seat) === teamOf(player) && raisers.includes(teamOf(seat));
    return seat === player ? null : { about: 'card', view: view(seat), considersRaise: !leavesItToPlayer };
  }
  return player !== null && teamOf(player) === offer.to
    ? null
    : { about: 'offer', views: bots.filter((seat) => teamOf(seat) === offer.to).map(view) };
}
