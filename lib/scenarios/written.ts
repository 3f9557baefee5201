import * as z from 'zod/mini';
import { OPPONENTS } from '@/lib/coach/types';
import {
  SCHLAEGE,
  SEATS,
  SUITS,
  answererFor,
  callMove,
  callOf,
  callerOf,
  cardsIn,
  gespanntFrom,
  isCallMove,
  makesOffer,
  parseCards,
  parseMoves,
  perSeat,
  perTeam,
  refuse,
  startGame,
  type Card,
  type Move,
  type PerSeat,
  type Position,
  type Rules,
  type Score,
} from '@/lib/engine';
import { seatSchema } from '@/lib/storage/position-schema';
import type { Checked } from './kind';

// How authors write the fields that several kinds share, and what those mean under the reader's rules.

/** YAML reads `schlag: 10` as a number. */
export const writtenText = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
export const writtenCards = z.pipe(z.string(), z.transform(parseCards));
export const writtenHistory = z.pipe(z.string(), z.transform(parseMoves));
export const writtenSigns = z.strictObject({
  cards: writtenCards,
  linke: z.int().check(z.gte(0)),
  trumps: z.optional(z.strictObject({ cards: writtenCards, small: z.int().check(z.gte(0)) })),
});

export const announced = { schlag: z.pipe(writtenText, z.enum(SCHLAEGE)), trumpf: z.enum(SUITS) };
export const maybeAnnounced = { schlag: z.optional(announced.schlag), trumpf: z.optional(announced.trumpf) };

export const writtenOpponent = z.optional(z.enum(OPPONENTS));

/** Points, or a distance from a mark that moves with the rules, as in `target-2` or `gespannt`. */
interface ScoreTerm {
  from: 'zero' | 'target' | 'gespannt';
  plus: number;
}

const SCORE_TERM = /^(?:(target|gespannt)([+-]\d+)?|(\d+))$/;

function scoreTermOf(written: string): ScoreTerm {
  const [, mark, offset, points] = SCORE_TERM.exec(written) ?? [];
  return { from: (mark ?? 'zero') as ScoreTerm['from'], plus: Number(offset ?? points ?? 0) };
}

const scoreTerm = z.pipe(
  z.pipe(
    writtenText,
    z.string().check(z.regex(SCORE_TERM, 'write a number, or target or gespannt with an offset, as in target-2')),
  ),
  z.transform(scoreTermOf),
);
export const writtenScore = z.tuple([scoreTerm, scoreTerm]);

export function scoreUnder(rules: Rules, terms?: z.infer<typeof writtenScore>): Score {
  const marks = { zero: 0, target: rules.target, gespannt: gespanntFrom(rules) };
  return perTeam((team) => (terms ? marks[terms[team].from] + terms[team].plus : 0));
}

export const writtenPosition = {
  ...announced,
  seat: seatSchema,
  hand: z.optional(writtenCards),
  /** In place of `hand`: all four hands as dealt, shown if `open`. */
  deal: z.optional(z.tuple([writtenCards, writtenCards, writtenCards, writtenCards])),
  open: z.optional(z.boolean()),
  history: z.optional(writtenHistory),
  score: z.optional(writtenScore),
  signs: z.optional(writtenSigns),
  known: z.optional(z.partialRecord(z.enum(['0', '1', '2', '3', 'stock']), writtenCards)),
};

export type WrittenPosition = Partial<Checked<typeof writtenPosition>> & Pick<Position, 'winners'>;

/** A moment in a whole deal: the engine checks the history against all four hands. With `open`, the seat sees them. */
function positionInDeal(position: Position, deal: PerSeat<readonly Card[]>, open = false): Position {
  const { rules, schlag, trumpf, seat, history, score } = position;
  if (!schlag || !trumpf) return refuse({ code: 'announcement-missing' });
  const played = cardsIn(history);
  const held = perSeat((each) => deal[each].filter((card) => !played.includes(card)));
  const { hands } = startGame({ rules, hands: held, announced: { schlag, trumpf }, history, score });
  const others = SEATS.filter((other) => other !== seat).map((other) => [other, hands[other]]);
  return { ...position, hand: hands[seat], known: open ? Object.fromEntries(others) : position.known };
}

/** Where only the announcers answer, a written answer passes to the caller's partner. */
export const historyUnder = (rules: Rules, history: readonly Move[] = []): Move[] =>
  history.map((move) =>
    isCallMove(move) && !makesOffer(callOf(move)) ? callMove(answererFor(rules, callerOf(move)), callOf(move)) : move,
  );

export function positionUnder(rules: Rules, spec: WrittenPosition): Position {
  const { schlag, trumpf, signs, known, winners, seat = 0, hand = [] } = spec;
  const history = historyUnder(rules, spec.history);
  const score = scoreUnder(rules, spec.score);
  const position: Position = { rules, schlag, trumpf, seat, hand, history, score, signs, known, winners };
  return spec.deal ? positionInDeal(position, spec.deal, spec.open) : position;
}
