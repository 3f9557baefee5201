import * as z from 'zod/mini';
import {
  ALL_CARDS,
  CALLS,
  HAND_SIZE,
  SCHLAEGE,
  SEATS,
  SUITS,
  TALK_QUESTIONS,
  answersTo,
  callMove,
  type Position,
} from '@/lib/engine';
import { cardSchema, rulesSchema } from './rules-schema';

export const seatSchema = z.literal(SEATS);
export const cardsSchema = z.array(cardSchema).check(z.maxLength(ALL_CARDS.length));
export const callSchema = z.enum(SEATS.flatMap((seat) => CALLS.map((call) => callMove(seat, call))));
const historySchema = z.array(z.union([cardSchema, callSchema])).check(z.maxLength(200));
export const scoreSchema = z.tuple([z.int(), z.int()]);
const signsSchema = z.object({
  cards: cardsSchema,
  linke: z.int().check(z.gte(0), z.lte(SUITS.length)),
  trumps: z.optional(z.object({ cards: cardsSchema, small: z.int().check(z.gte(0), z.lte(HAND_SIZE)) })),
});
export const keptSchema = z.partialRecord(z.enum(['0', '1', '2', '3']), z.int().check(z.gte(0)));
export const talkSchema = z
  .array(
    z.object({
      seat: seatSchema,
      question: z.enum(TALK_QUESTIONS),
      answer: z.enum(TALK_QUESTIONS.flatMap(answersTo)),
      after: z.int().check(z.gte(0)),
    }),
  )
  .check(z.maxLength(200));
export const announcementShape = { schlag: z.enum(SCHLAEGE), trumpf: z.enum(SUITS) };

/** The shape alone. Whether the position is possible is for `checkPosition` to say, with its cause. */
export const positionSchema: z.ZodMiniType<Position> = z.object({
  rules: rulesSchema,
  schlag: z.optional(announcementShape.schlag),
  trumpf: z.optional(announcementShape.trumpf),
  seat: seatSchema,
  hand: cardsSchema,
  history: historySchema,
  score: scoreSchema,
  signs: z.optional(signsSchema),
  known: z.optional(z.partialRecord(z.enum(['0', '1', '2', '3', 'stock']), cardsSchema)),
  kept: z.optional(keptSchema),
  talk: z.optional(talkSchema),
  swapped: z.optional(z.boolean()),
  winners: z.optional(z.array(seatSchema)),
});
