import { isCard, type Card } from './cards';
import { refuse } from './refusal';
import type { Seat } from './seats';

export const CALLS = ['raise', 'hold', 'go', 'jump', 'challenge'] as const;
export type Call = (typeof CALLS)[number];

/** The other calls answer an offer. */
export const makesOffer = (call: string): call is 'raise' | 'jump' => call === 'raise' || call === 'jump';

/** A call names its seat, as in `2:raise`; a card is played by the seat on turn. */
export type CallMove = `${Seat}:${Call}`;
export type Move = Card | CallMove;

const CALL_MOVE = new RegExp(`^[0-3]:(${CALLS.join('|')})$`);

export const callMove = (seat: Seat, call: Call): CallMove => `${seat}:${call}`;
export const isCallMove = (move: Move): move is CallMove => move[1] === ':';
export const callerOf = (move: CallMove): Seat => Number(move[0]) as Seat;
export const callOf = (move: CallMove): Call => move.slice(2) as Call;
export const cardsIn = (history: readonly Move[]): Card[] => history.filter((move): move is Card => !isCallMove(move));

export function parseCard(text: string): Card {
  const card = text.trim().toUpperCase();
  return isCard(card) ? card : refuse({ code: 'unknown-card', text });
}

export function parseMove(text: string): Move {
  if (!text.includes(':')) return parseCard(text);
  const move = text.trim().toLowerCase();
  return CALL_MOVE.test(move) ? (move as CallMove) : refuse({ code: 'unknown-move', text });
}

const wordsOf = (line: string): string[] => line.split(/[\s,]+/).filter(Boolean);

/** `HK S9 2:raise 1:hold E8` */
export const parseMoves = (line: string): Move[] => wordsOf(line).map(parseMove);
export const parseCards = (line: string): Card[] => wordsOf(line).map(parseCard);
export const formatMoves = (moves: readonly Move[]): string => moves.join(' ');
