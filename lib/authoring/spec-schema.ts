import * as z from 'zod/mini';
import { OPPONENTS } from '@/lib/coach/types';
import {
  ALL_CARDS,
  PENALTY_MODES,
  RANKS,
  ROLES,
  SCHLAEGE,
  SEATS,
  SUITS,
  TEAMS,
  parseCards,
  parseMoves,
} from '@/lib/engine';
import { PRESET_IDS } from '@/lib/house/settings/presets';
import type { KindName, ScoreTerm, Spec } from '@/lib/scenarios';
import { DUTIES } from '@/lib/scenarios/task';

const SCORE_TERM = /^(?:(target|gespannt)([+-]\d+)?|(\d+))$/;

// YAML reads `schlag: 10` as a number.
const text = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const cards = z.pipe(z.string(), z.transform(parseCards));
const history = z.pipe(z.string(), z.transform(parseMoves));
const seat = z.literal(SEATS);
const part = z.enum(['schlag', 'trumpf']);

function scoreTermOf(written: string): ScoreTerm {
  const [, mark, offset, points] = SCORE_TERM.exec(written) ?? [];
  return { from: (mark ?? 'zero') as ScoreTerm['from'], plus: Number(offset ?? points ?? 0) };
}

const scoreTerm = z.pipe(
  z.pipe(
    text,
    z.string().check(z.regex(SCORE_TERM, 'write a number, or target or gespannt with an offset, as in target-2')),
  ),
  z.transform(scoreTermOf),
);
const score = z.tuple([scoreTerm, scoreTerm]);

const common = { teaches: text, fallback: z.optional(z.enum(PRESET_IDS)) };
const announcement = { schlag: z.pipe(text, z.enum(SCHLAEGE)), trumpf: z.enum(SUITS) };
const maybeAnnounced = { ...common, schlag: z.optional(announcement.schlag), trumpf: z.optional(announcement.trumpf) };
const signs = z.strictObject({ cards, linke: z.int().check(z.gte(0)) });
const signalled = z.strictObject({ ...common, ...announcement, hand: cards });
const position = {
  ...common,
  ...announcement,
  seat,
  hand: z.optional(cards),
  deal: z.optional(z.tuple([cards, cards, cards, cards])),
  open: z.optional(z.boolean()),
  history: z.optional(history),
  score: z.optional(score),
  signs: z.optional(signs),
  known: z.optional(z.partialRecord(z.enum(['0', '1', '2', '3', 'stock']), cards)),
};
const bidding = z.strictObject({ ...position, opponent: z.optional(z.enum(OPPONENTS)) });

/** The fields that each kind takes in `content/scenarios`. */
export const SPEC_SCHEMAS: Record<KindName, z.ZodMiniType<Omit<Spec, 'kind'>>> = {
  FindCard: z.strictObject({
    ...maybeAnnounced,
    cards,
    find: z.pipe(text, z.enum([...ALL_CARDS, ...SUITS, ...RANKS, ...ROLES])),
  }),
  WhichCardWins: z.strictObject({
    ...maybeAnnounced,
    trick: cards,
    leader: z.optional(seat),
    ask: z.optional(z.enum(['card', 'team'])),
  }),
  RankCards: z.strictObject({ ...maybeAnnounced, cards }),
  PlayACard: z.strictObject({
    ...position,
    ...maybeAnnounced,
    winners: z.optional(z.array(seat)),
    goal: z.optional(z.enum(['cheapest', 'legal', 'best'])),
  }),
  ShouldYouRaise: bidding,
  HoldOrGo: bidding,
  MayYouRaise: z.strictObject(position),
  TwoScores: z.extend(bidding, { otherScore: score }),
  WhatToAnnounce: z.strictObject({
    ...common,
    about: part,
    hand: cards,
    schlag: z.optional(announcement.schlag),
    score: z.optional(score),
  }),
  ReadSigns: signalled,
  GiveSigns: signalled,
  UseSigns: z.extend(bidding, { signs, goal: z.optional(z.literal('best')) }),
  StillOut: z.strictObject(position),
  ClaimCards: z.strictObject({ ...common, cards, claim: z.enum(['schlecken', 'maschine']) }),
  Deduce: z.strictObject({ ...common, seat, hand: cards, history, winners: z.array(seat), ask: part }),
  WhoseTurn: z.strictObject({ ...common, dealer: seat, duty: z.enum(DUTIES), nextGame: z.optional(z.boolean()) }),
  WhatAPenaltyCosts: z.strictObject({
    ...common,
    score,
    offender: z.literal(TEAMS),
    penalty: z.optional(z.strictObject({ points: z.int().check(z.gte(1)), mode: z.enum(PENALTY_MODES) })),
  }),
  WhoHasTheEvening: z.strictObject({ ...common, partien: z.array(score).check(z.minLength(1)) }),
  IsGespannt: z.strictObject({ ...common, score, ask: z.optional(z.enum(['who', 'bid', 'value'])) }),
  WhatIsWritten: z.strictObject({
    ...common,
    score: z.optional(score),
    history: z.optional(history),
    winner: z.optional(z.literal(TEAMS)),
  }),
};

export const isKindName = (name: string): name is KindName => Object.hasOwn(SPEC_SCHEMAS, name);
