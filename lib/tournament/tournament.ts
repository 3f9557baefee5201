import * as z from 'zod/mini';
import type { Rules } from '@/lib/engine';
import { printable } from '@/lib/house/text';
import type { Mode } from '@/lib/house/tournament-mode';

export const LIMITS = { pairs: 1280, startNumber: 9999, letters: 80 };

/** One line without stray spaces. */
export const tidyName = (text: string): string => printable(text).replace(/\s+/g, ' ').trim();

export const nameSchema = z.string().check(z.maxLength(LIMITS.letters), z.overwrite(tidyName));
/** A pair goes by its start number everywhere. */
export const numberSchema = z.int().check(z.gte(1), z.lte(LIMITS.startNumber));

export const pairSchema = z.object({
  number: numberSchema,
  players: z.tuple([nameSchema, nameSchema]),
  /** It evens out the field and takes no place. */
  filler: z.optional(z.literal(true)),
});

const points = z.int().check(z.gte(0), z.lte(99));

export const resultSchema = z.union([
  z.object({
    partien: z
      .array(z.object({ score: z.tuple([points, points]), zruckschneider: z.optional(z.literal(true)) }))
      .check(z.minLength(1)),
  }),
  z.object({ absent: z.literal([0, 1, 'both']) }),
]);

export const tableSchema = z.object({
  pairs: z.tuple([numberSchema, numberSchema]),
  /** The match for third place. */
  third: z.optional(z.literal(true)),
  result: z.optional(resultSchema),
});

export const roundSchema = z.object({
  /** The same number and the same field give the same draw. Absent where nothing was left to chance. */
  seed: z.optional(nameSchema),
  /** Table 1 comes first. */
  tables: z.array(tableSchema),
  /** Pairs that are credited with a bye. Sitting out in a group is none. */
  byes: z.array(numberSchema),
  groups: z.optional(z.array(z.array(numberSchema))),
  /** Only in the finals: neighbours play each other, and null lets its neighbour through. */
  bracket: z.optional(z.array(z.nullable(numberSchema))),
});

export const playoffSchema = z.object({ winner: numberSchema, among: z.array(numberSchema) });

export type Entrant = z.infer<typeof pairSchema>;
export type Result = z.infer<typeof resultSchema>;
export type PartieResult = Extract<Result, { partien: unknown }>['partien'][number];
export type Table = z.infer<typeof tableSchema>;
export type Round = z.infer<typeof roundSchema> & { changedByHand?: true };
export type Playoff = z.infer<typeof playoffSchema>;

export interface Pair extends Entrant {
  /** How many rounds had been drawn when it withdrew. */
  leftAfter?: number;
}

/** An evening as it stands. */
export interface Tournament {
  name: string;
  /** A time on the day that it is played, which may be long after it was set up. */
  heldAt: number;
  rules: Rules;
  mode: Mode;
  /** Behind the lot, and behind the number that each draw proposes. */
  seed: string;
  /** By start number. */
  pairs: readonly Pair[];
  /** Players who wait for a partner. */
  singles: readonly string[];
  /** The preliminary rounds, then those of the finals. */
  rounds: readonly Round[];
  playoffs: readonly Playoff[];
}

export const namesOf = ({ players }: Pick<Entrant, 'players'>): string => players.join(' / ');

export const isPresent = ({ leftAfter }: Pair): boolean => leftAfter === undefined;

export const pairsByNumber = ({ pairs }: Pick<Tournament, 'pairs'>): Map<number, Pair> =>
  new Map(pairs.map((pair) => [pair.number, pair]));

export const preliminariesOf = ({ rounds }: Tournament): Round[] => rounds.filter(({ bracket }) => !bracket);

export const haveFinalsBegun = ({ rounds }: Tournament): boolean => rounds.some(({ bracket }) => bracket);

export const groupsOf = (tournament: Tournament): number[][] | undefined => preliminariesOf(tournament).at(-1)?.groups;

export const seatedIn = ({ tables, byes, bracket }: Round): number[] => [
  ...new Set([...tables.flatMap(({ pairs }) => pairs), ...byes, ...(bracket ?? []).filter((slot) => slot !== null)]),
];

export const wasDrawn = ({ rounds }: Tournament, number: number): boolean =>
  rounds.some((round) => seatedIn(round).includes(number) || round.groups?.flat().includes(number));

/** Each pair that has a table, by start number. */
export const seatsIn = ({ tables }: Round): { number: number; table: number }[] =>
  tables.flatMap(({ pairs }, table) => pairs.map((number) => ({ number, table }))).sort((a, b) => a.number - b.number);

/** The pairs of a round that have no table. */
export function idleIn({ pairs }: Tournament, round: Round): { why: 'bye' | 'through' | 'resting'; numbers: number[] } {
  const playing = new Set(round.tables.flatMap((table) => table.pairs));
  const members = new Set(round.bracket ?? round.groups?.flat() ?? round.byes);
  const idle = pairs.filter((pair) => members.has(pair.number) && !playing.has(pair.number));
  const numbers = (round.groups ? idle.filter(isPresent) : idle).map(({ number }) => number);
  return { why: round.bracket ? 'through' : round.groups ? 'resting' : 'bye', numbers };
}

/** The indexes of the tables whose slip is still out. */
export const missingIn = ({ tables }: Round): number[] => tables.flatMap(({ result }, index) => (result ? [] : index));

/** Whether a played slip is in, or none is left to wait for. */
export const hasBegun = (round: Round): boolean =>
  round.tables.some(({ result }) => result && 'partien' in result) || missingIn(round).length === 0;

export const hasResults = ({ rounds }: Tournament): boolean =>
  rounds.some(({ tables }) => tables.some(({ result }) => result));

/** How often two pairs share a table in these rounds. */
export function meetingsIn(rounds: readonly Pick<Round, 'tables'>[]): (a: number, b: number) => number {
  const keyOf = (a: number, b: number): number => Math.min(a, b) * (LIMITS.startNumber + 1) + Math.max(a, b);
  const counts = new Map<number, number>();
  for (const { pairs } of rounds.flatMap(({ tables }) => tables))
    counts.set(keyOf(...pairs), (counts.get(keyOf(...pairs)) ?? 0) + 1);
  return (a, b) => counts.get(keyOf(a, b)) ?? 0;
}
