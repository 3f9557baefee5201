import * as z from 'zod/mini';
import { OPPONENTS } from '@/lib/coach/types';
import { ALL_CARDS, PENALTY_MODES, PENALTY_SEQUELS, RANKS, ROLES, SUITS, TEAMS } from '@/lib/engine';
import { ruleSetSchema } from '@/lib/house/rule-set';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { DUTIES, type Task } from '@/lib/scenarios/task';
import {
  announcementShape,
  callSchema,
  cardsSchema,
  positionSchema as position,
  scoreSchema,
  seatSchema,
} from '@/lib/storage/position-schema';
import type { Versioned } from '@/lib/storage/store';
import { THEMES, type Puzzle } from './puzzle';

const onTable = { rules: rulesSchema, ...announcementShape, cards: cardsSchema, plain: z.optional(z.boolean()) };
const onTafel = { rules: rulesSchema, score: scoreSchema };
const opponent = z.enum(OPPONENTS);
const club = z.pick(ruleSetSchema, { signals: true, names: true });
const part = z.enum(['schlag', 'trumpf']);

/** The shape alone. Whether the task is possible is for `briefOf` to say, with its cause. */
export const taskSchema: z.ZodMiniType<Task> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('FindCard'), ...onTable, find: z.enum([...ALL_CARDS, ...SUITS, ...RANKS, ...ROLES]) }),
  z.object({ kind: z.literal('WhichCardWins'), ...onTable, leader: seatSchema, ask: z.enum(['card', 'team']) }),
  z.object({ kind: z.literal('RankCards'), ...onTable }),
  z.object({ kind: z.literal('PlayACard'), position, goal: z.enum(['cheapest', 'legal', 'best']) }),
  z.object({ kind: z.literal('WhatToAnnounce'), position, about: part }),
  z.object({ kind: z.enum(['ReadSigns', 'GiveSigns']), ...onTable, club }),
  z.discriminatedUnion('about', [
    z.object({ kind: z.literal('UseSigns'), position, club, about: z.literal('stake'), opponent }),
    z.object({ kind: z.literal('UseSigns'), position, club, about: z.literal('card') }),
  ]),
  z.object({ kind: z.literal('StillOut'), position }),
  z.object({ kind: z.literal('ClaimCards'), ...onTable, claim: z.enum(['schlecken', 'maschine']) }),
  z.object({ kind: z.literal('Deduce'), position, ask: part }),
  z.object({ kind: z.enum(['ShouldYouRaise', 'HoldOrGo']), position, opponent }),
  z.object({ kind: z.literal('MayYouRaise'), position }),
  z.object({ kind: z.literal('TwoScores'), position, otherScore: scoreSchema, opponent }),
  z.object({
    kind: z.literal('WhoseTurn'),
    rules: rulesSchema,
    dealer: seatSchema,
    duty: z.enum(DUTIES),
    nextGame: z.boolean(),
  }),
  z.object({
    kind: z.literal('WhatAPenaltyCosts'),
    ...onTafel,
    offender: z.literal(TEAMS),
    penalty: z.object({ points: z.int().check(z.gte(1)), mode: z.enum(PENALTY_MODES), then: z.enum(PENALTY_SEQUELS) }),
  }),
  z.object({
    kind: z.literal('WhoHasTheEvening'),
    rules: rulesSchema,
    partien: z.array(scoreSchema).check(z.maxLength(20)),
  }),
  z.object({ kind: z.literal('IsGespannt'), ...onTafel, ask: z.enum(['who', 'bid', 'value']) }),
  z.object({
    kind: z.literal('WhatIsWritten'),
    ...onTafel,
    calls: z.array(callSchema).check(z.maxLength(200)),
    winner: z.optional(z.literal(TEAMS)),
  }),
]);

export const puzzleSchema: z.ZodMiniType<Puzzle> = z.object({
  id: z.string().check(z.regex(/^[\w-]{1,64}$/)),
  theme: z.enum(THEMES),
  difficulty: z.number().check(z.gte(0), z.lte(4000)),
  task: taskSchema,
});

/** The whole task with its rules, so that a link outlives any change to the generator. */
export const PUZZLE_LINK: Versioned<Puzzle> = { version: 1, schema: puzzleSchema };
