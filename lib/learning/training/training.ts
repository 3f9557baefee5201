import * as z from 'zod/mini';
import { THEMES, areaOf, type Theme } from '@/lib/learning/puzzles/puzzle';
import type { Format } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';
import { numberedAsInVersion1 } from './rating-chart';

const ratingSchema = z.object({
  rating: z.number(),
  deviation: z.number(),
  volatility: z.number(),
  count: z.int(),
  /** Time and rating, thinned as it grows. */
  history: z.array(z.tuple([timeSchema, z.number()])),
  /** Which rated puzzle each point is from, counted from 0. Left out while every puzzle has its point. */
  numbers: z.optional(z.array(z.int())),
});

/** An FSRS card, with times as numbers. */
const memorySchema = z.object({
  due: timeSchema,
  last_review: timeSchema,
  stability: z.number(),
  difficulty: z.number(),
  scheduled_days: z.number(),
  learning_steps: z.number(),
  reps: z.number(),
  lapses: z.number(),
  state: z.number(),
});

const reviewSchema = z.object({
  theme: z.enum(THEMES),
  idea: z.string(),
  link: z.optional(z.string()),
  memory: memorySchema,
});

export const BIDS = ['raise', 'stay', 'hold', 'go'] as const;
export type Bid = (typeof BIDS)[number];

/** The latest results, oldest first: 1 is right, h is right after a hint, and 0 is wrong. */
const results = z.string().check(z.regex(/^[01h]*$/));

const trainingSchema = z.object({
  attempts: z.int(),
  ratings: z.object({ rules: ratingSchema, play: ratingSchema }),
  themes: z.partialRecord(z.enum(THEMES), results),
  /** By the bid that was right. */
  bids: z.partialRecord(z.enum(BIDS), results),
  reviews: z.array(reviewSchema),
  /** The ids of the latest puzzles answered. */
  seen: z.array(z.string()),
  /** The ids of the bank's puzzles that were served. They stay for good, or they would come back. */
  seenInBank: z.array(z.string()),
  best: z.object({ streak: z.int(), sprint: z.int() }),
});

/** A summary of bounded size, so that the trainer opens equally fast after any number of attempts. */
export type Training = z.infer<typeof trainingSchema>;
export type Rating = z.infer<typeof ratingSchema>;
export type Review = z.infer<typeof reviewSchema>;
export type Skill = keyof Training['ratings'];

export const SKILLS = ['rules', 'play'] as const satisfies Skill[];

export const skillOf = (theme: Theme): Skill => (areaOf(theme) === 'rules' ? 'rules' : 'play');

const NEW_RATING: Rating = { rating: 1500, deviation: 350, volatility: 0.06, count: 0, history: [] };

const withNumberedCharts = (old: Training): Training => ({
  ...old,
  ratings: { rules: numberedAsInVersion1(old.ratings.rules), play: numberedAsInVersion1(old.ratings.play) },
});

export const TRAINING: Format<Training> = {
  key: 'watten.training',
  version: 2,
  schema: trainingSchema,
  collections: ['reviews'],
  migrations: { 1: (old) => withNumberedCharts(trainingSchema.parse(old)) },
  empty: {
    attempts: 0,
    ratings: { rules: NEW_RATING, play: NEW_RATING },
    themes: {},
    bids: {},
    reviews: [],
    seen: [],
    seenInBank: [],
    best: { streak: 0, sprint: 0 },
  },
};

export const hasSeen = (training: Training, puzzle: string): boolean =>
  training.seen.includes(puzzle) || training.seenInBank.includes(puzzle);

/** Longest overdue first. One with a link brings its own rules along, so its theme need not be offered. */
export const dueReviews = ({ reviews }: Training, offered: readonly Theme[], now: number): Review[] =>
  reviews
    .filter(({ theme, link, memory }) => memory.due <= now && (link !== undefined || offered.includes(theme)))
    .sort((a, b) => a.memory.due - b.memory.due);

const SETTLED_DEVIATION = 110;
export const isProvisional = ({ deviation }: Rating): boolean => deviation > SETTLED_DEVIATION;
