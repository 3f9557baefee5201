import { speakersAt } from '@/lib/coach/bidding/speaking-order';
import {
  MASCHINE,
  calledValue,
  isAsked,
  legalCalls,
  mayShowMaschine,
  maySign,
  openingSteps,
  partnerOf,
  questionsFor,
  resultOf,
  roundViewOf,
  seatOnTurn,
  seatToOpen,
  seatsAt,
  teamOf,
  type Opening,
  type OpeningStep,
  type Position,
  type Request,
  type Round,
  type Seat,
  type TalkQuestion,
} from '@/lib/engine';

/** A bot that may make a call. */
export interface Speaker {
  view: Position;
  isPartner: boolean;
}

/** A decision for a bot, with all that it may know. Plain data, for the worker. */
export type BotTurn =
  | { about: 'opening'; view: Position; stage: Opening['stage']; steps: OpeningStep[]; request?: Request }
  | { about: 'signs' | 'maschine'; view: Position }
  /** `questions` are those that it may ask its partner first. */
  | { about: 'card'; view: Position; speakers: Speaker[]; questions: TalkQuestion[] }
  | ({ about: 'question'; question: TalkQuestion } & Speaker)
  /** Before the player's card. */
  | { about: 'word'; speakers: Speaker[] }
  /** Each partner answers from its own cards. */
  | { about: 'offer'; speakers: Speaker[]; questions: TalkQuestion[] };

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

  const bots = seatsAt(opening.rules).filter((seat) => seat !== player);
  const { offer } = game.table.stake;
  const isOurs = (team: number): boolean => player !== null && teamOf(player) === team;
  if (round.asked) {
    const [seat, { question }] = [partnerOf(round.asked.seat), round.asked];
    return seat === player ? null : { about: 'question', question, view: view(seat), isPartner: isOurs(teamOf(seat)) };
  }
  // Three Kritische all but win the game, so they are shown only where it is worth no more than that.
  const shower = bots.find((seat) => mayShowMaschine(round, seat) && calledValue(game.table.stake) <= MASCHINE.points);
  if (shower !== undefined) return { about: 'maschine', view: view(shower) };
  const signer = bots.find((seat) => maySign(round, seat));
  if (signer !== undefined) return { about: 'signs', view: view(signer) };

  const seat = seatOnTurn(game.table);
  // The seat on turn speaks last, so once it has asked, the others have had their word.
  const hasAsked = !offer && game.talk?.some((said) => said.seat === seat && said.after === game.table.history.length);
  const speakers = speakersAt(game.table)
    .filter((each) => each !== player && (!hasAsked || each === seat) && legalCalls(game, each).length > 0)
    .map((each) => ({ view: view(each), isPartner: isOurs(teamOf(each)) }));
  if (offer)
    return player !== null && isAsked(game.table, player)
      ? null
      : { about: 'offer', speakers, questions: questionsFor(game, speakers[0].view.seat) };
  if (seat !== player) return { about: 'card', view: view(seat), speakers, questions: questionsFor(game, seat) };
  return speakers.length > 0 ? { about: 'word', speakers } : null;
}
