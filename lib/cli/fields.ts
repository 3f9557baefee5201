import * as z from 'zod/mini';
import { ASSUMPTIONS, OPPONENTS } from '@/lib/coach/types';
import { GAME_PLAYERS, SCHLAEGE, SEATS, SUITS, parseCard, parseMove, type Rules } from '@/lib/engine';
import { problemLines, readHouseObject } from '@/lib/house/file';
import { DEFAULT_PRESET, PRESETS, PRESET_IDS, isPresetId } from '@/lib/house/settings/presets';
import { english } from '@/lib/language/english';
import { keptSchema } from '@/lib/storage/position-schema';
import { talkSchema } from '@/lib/storage/position-schema';
import { CliError } from './cli-error';
import { MAX_LIST_LENGTH } from './limits';

function rulesFrom(written: unknown = DEFAULT_PRESET): Rules {
  if (isPresetId(written)) return PRESETS[written];
  if (typeof written === 'string') {
    throw new CliError('unknown-preset', `rules: "${written}" is no preset; use one of ${PRESET_IDS.join(', ')}`);
  }
  const read = readHouseObject(written);
  if ('set' in read) return read.set.rules;
  const [{ code, cause }] = read.problems;
  // A contradiction keeps the engine's code.
  const isContradiction = cause[0].key.startsWith('refusal.');
  throw new CliError(
    isContradiction ? code : 'bad-rules',
    `rules: ${english.say(read.problems.flatMap(problemLines))}`,
  );
}

// A rank may come as a number, and any code in small letters.
const code = z.transform((value: unknown) =>
  typeof value === 'string' || typeof value === 'number' ? String(value).toUpperCase() : value,
);

/** Its length is checked before any entry is read. */
function listOf<Item>(entry: z.ZodMiniType<Item>): z.ZodMiniType<Item[]> {
  const isShort = (value: unknown): boolean => !Array.isArray(value) || value.length <= MAX_LIST_LENGTH;
  const error = `A list may have at most ${MAX_LIST_LENGTH} entries`;
  return z.pipe(z.unknown().check(z.refine(isShort, error)), z.array(entry));
}

export const rules = z.pipe(z.optional(z.unknown()), z.transform(rulesFrom));
export const players = z.optional(z.literal(GAME_PLAYERS));
export const seat = z.literal(SEATS);
export const seats = listOf(seat);
export const cards = listOf(z.pipe(z.string(), z.transform(parseCard)));
export const hands = listOf(cards);
export const history = z._default(listOf(z.pipe(z.string(), z.transform(parseMove))), []);
export const score = z._default(z.tuple([z.number(), z.number()]), [0, 0]);
export const announcement = { schlag: z.pipe(code, z.enum(SCHLAEGE)), trumpf: z.pipe(code, z.enum(SUITS)) };

const signalledCards = z._default(cards, []);
const signalledCount = z._default(z.int().check(z.gte(0)), 0);
const signs = z.strictObject({
  cards: signalledCards,
  linke: signalledCount,
  trumps: z.optional(z.strictObject({ cards: signalledCards, small: signalledCount })),
});

export const position = {
  rules,
  schlag: z.optional(announcement.schlag),
  trumpf: z.optional(announcement.trumpf),
  seat,
  hand: cards,
  history,
  score,
  signs: z.optional(signs),
  known: z.optional(z.partialRecord(z.enum(['0', '1', '2', '3', 'stock']), cards)),
  kept: z.optional(keptSchema),
  talk: z.optional(talkSchema),
  swapped: z.optional(z.boolean()),
  winners: z.optional(seats),
};

export const coaching = {
  opponent: z.optional(z.enum(OPPONENTS)),
  assume: z.optional(z.enum(ASSUMPTIONS)),
  seed: z.optional(z.union([z.number(), z.string()])),
};
