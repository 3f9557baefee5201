import { botCall, botCard, callsAmong, speakersAt, teamAnswer } from '@/lib/coach';
import type { StakeAction } from '@/lib/coach/types';
import {
  SEATS,
  applyMove,
  callMove,
  cardsPlayed,
  challengedCard,
  formatMoves,
  isAsked,
  legalCards,
  rareCallsAt,
  seatAfter,
  seatOnTurn,
  strongestFirst,
  teamOf,
  viewOf,
  type Card,
  type Game,
  type Move,
  type Seat,
} from '@/lib/engine';
import type { Sequel } from '../puzzle';
import { callsAt, isOver, pathAfter } from '../whole-game/steps';
import { PLAYER, type Seating } from './bot-game';
import { decisionAt } from './decisions';
import type { Work } from './pausable';

/** One deal among bots that see only their own seats. They make every move but the reader's calls. */
export class ScriptedGame {
  /** The cards fall alike whatever is called, so that the moments of one game can be compared. */
  private readonly cards: Card[] = [];

  constructor(
    private readonly seating: Pick<Seating, 'reader' | 'opponent'>,
    private readonly seed: number,
  ) {}

  /** Plays on until the reader has to decide. A reader who lies low plays their weakest card next. */
  playOn(from: Game, { hasStayed = false, liesLow = false } = {}): Game {
    const { reader } = this.seating;
    let game = from;
    while (!isOver(game)) {
      const decision = hasStayed && game === from ? null : decisionAt(game, reader);
      if (decision === 'answer' || (decision && game.table.history.at(-1) === callMove(reader, 'hold'))) break;
      const call = this.callAt(game);
      if (decision && !call) break;
      game = applyMove(game, call ?? this.cardAt(game, liesLow));
    }
    return game;
  }

  after(game: Game, call: StakeAction, liesLow = false): Game {
    if (call === 'stay') return this.playOn(game, { hasStayed: true, liesLow });
    return this.playOn(applyMove(game, callMove(this.seating.reader, call)));
  }

  /** Every way in which the game can go on from the reader's first decision. Null if there are too many, or a jump or a challenge is among them. */
  *sequelOf(first: Game, mostBranches: number): Work<Sequel | null> {
    const sequel: Sequel = {};
    const open = [{ path: '', game: first }];
    for (const { path, game } of open) {
      const hasRareCall = rareCallsAt(game.table, this.seating.reader).length > 0 || challengedCard(game);
      if (open.length > mostBranches || hasRareCall) return null;
      for (const call of callsAt(game)) {
        const next = { path: pathAfter(path, call), game: this.after(game, call) };
        const moves = next.game.table.history.slice(game.table.history.length + (call === 'stay' ? 0 : 1));
        if (moves.length > 0) sequel[next.path] = formatMoves(moves);
        open.push(next);
      }
      yield 1;
    }
    return sequel;
  }

  /** The bots call just as the coach imagines them, or its verdicts would be about another table. */
  private callAt(game: Game): Move | null {
    const { reader, opponent } = this.seating;
    const { table } = game;
    const seed = `${this.seed} ${cardsPlayed(table)} ${table.stake.value}`;
    const callAt = (seat: Seat): StakeAction => {
      const style = teamOf(seat) === teamOf(reader) ? 'strong' : opponent;
      return seat === reader ? 'stay' : botCall(viewOf(game, seat), { strength: 'beginner', style }, seed);
    };
    if (!table.stake.offer) return callsAmong(speakersAt(table), callAt).next().value ?? null;
    const seats = SEATS.map((step) => seatAfter(reader, step)).filter((seat) => isAsked(table, seat));
    return teamAnswer(callsAmong(seats, callAt));
  }

  private cardAt(game: Game, liesLow: boolean): Card {
    const [seat, played] = [seatOnTurn(game.table), cardsPlayed(game.table)];
    return (this.cards[played] ??=
      liesLow && seat === this.seating.reader
        ? strongestFirst(game.ranking, legalCards(game)).toReversed()[0]
        : botCard(viewOf(game, seat), PLAYER, `${this.seed} ${played}`));
  }
}
