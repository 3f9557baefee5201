import * as z from 'zod/mini';
import {
  PENALTY_MODES,
  PENALTY_SEQUELS,
  TEAMS,
  playersAt,
  seated,
  seatsAt,
  sidesOfThree,
  startPartie,
  startPartieOfThree,
  tallyEvening,
  tallyOfThree,
  writeEntry,
  writeForThree,
  writersOf,
  type Chair,
  type Partie,
  type PartieOfThree,
  type Seating,
} from '@/lib/engine';
import { ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { seatSchema } from '@/lib/storage/position-schema';
import { firstFormat, unchanged } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';

/** The most that one entry can be worth. */
export const MOST_POINTS = 31;

/** A column: a team, or with fewer than four a player. */
const side = seatSchema;
const points = z.int().check(z.gte(0));

const lineSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('game'), side, also: z.optional(side), points }),
  z.object({
    kind: z.literal('penalty'),
    offence: z.string(),
    offender: side,
    points,
    mode: z.enum(PENALTY_MODES),
    then: z.enum(PENALTY_SEQUELS),
  }),
]);

const writtenSchema = z.object({
  /** Tells it from other evenings. Two versions of one evening share it. */
  startedAt: timeSchema,
  updatedAt: timeSchema,
  /** As they were that evening. */
  ruleSet: ruleSetSchema,
  /** How many play, if not four. */
  headcount: z.optional(z.literal([2, 3])),
  /** Empty where nothing was typed. */
  teams: z.tuple([z.string(), z.string()]),
  players: z.tuple([z.string(), z.string(), z.string(), z.string()]),
  firstDealer: seatSchema,
  /** Kept apart, so that correcting one Partie moves no game into another. */
  partien: z.array(z.array(lineSchema)).check(z.minLength(1)),
});

/** What was written, and nothing that follows from it. */
export type Evening = z.infer<typeof writtenSchema>;
export type TafelLine = z.infer<typeof lineSchema>;

export const seatingOf = ({ headcount }: Evening): Seating => ({ players: headcount });

export const columnsOf = ({ headcount = 2 }: Evening): Chair[] => seatsAt({ players: headcount });

/** The columns that a line is about. */
export const columnsIn = (line: TafelLine): Chair[] => (line.kind === 'game' ? writersOf(line) : [line.offender]);

function fitsTable(evening: Evening): boolean {
  const { length } = columnsOf(evening);
  const fits = (named: Chair[]): boolean => named.length < length && named.every((column) => column < length);
  return evening.firstDealer < playersAt(seatingOf(evening)) && evening.partien.flat().map(columnsIn).every(fits);
}

export const eveningSchema = writtenSchema.check(z.refine(fitsTable));

/** Of the stores that hold evenings. Version 2 added tables of two and three. */
export const EVENING_VERSION = { version: 2, migrations: { 1: unchanged } };

export interface LinePlace {
  partie: number;
  line: number;
}

/** Oldest first; the last one is on the Tafel. */
export const TAFEL = { ...firstFormat('watten.tafel', z.array(eveningSchema), []), ...EVENING_VERSION };

export const newEvening = (ruleSet: RuleSet, now: number, previous?: Evening): Evening => ({
  startedAt: now,
  updatedAt: now,
  ruleSet,
  ...(previous?.headcount && { headcount: previous.headcount }),
  teams: previous?.teams ?? ['', ''],
  players: previous?.players ?? ['', '', '', ''],
  firstDealer: 0,
  partien: [[]],
});

export const isBlank = ({ partien }: Evening): boolean => partien.flat().length === 0;

export const namesOf = ({ teams, players }: Evening): string[] => [...teams, ...players];

export const hasNamesOf = (evening: Evening, other: Evening): boolean =>
  namesOf(other).every((name, index) => name === '' || name === namesOf(evening)[index]);

/** Not even a name was typed. */
export const isUntouched = (evening: Evening): boolean => isBlank(evening) && namesOf(evening).join('') === '';

/** A Partie as the Tafel holds it, for any number of players. */
export type WrittenPartie = Partie | PartieOfThree;

export const isOfThree = (partie: WrittenPartie): partie is PartieOfThree => 'winners' in partie;

/** The columns that have won it. */
export const winnersOf = (partie: WrittenPartie): readonly Chair[] =>
  isOfThree(partie) ? partie.winners : partie.winner === null ? [] : [partie.winner];

export const isRunning = (partie: WrittenPartie): boolean => winnersOf(partie).length === 0;

function withEntry(partie: WrittenPartie, line: TafelLine): WrittenPartie {
  if (!isRunning(partie)) return partie;
  // `fitsTable` has seen to it that only three write in a third column.
  return isOfThree(partie) ? writeForThree(partie, line) : writeEntry(partie, line as Partie['entries'][number]);
}

/** After a correction a Partie may end early. The lines after its end are kept, but do not count. */
export function partienOf({ ruleSet: { rules }, headcount, firstDealer, partien }: Evening): WrittenPartie[] {
  let dealer: Chair = firstDealer;
  return partien.map((lines) => {
    const start = headcount === 3 ? startPartieOfThree(rules, dealer) : startPartie(seated(rules, headcount), dealer);
    const partie = lines.reduce<WrittenPartie>(withEntry, start);
    dealer = partie.dealer;
    return partie;
  });
}

export const currentPartie = (evening: Evening): WrittenPartie => partienOf(evening)[evening.partien.length - 1];

/** The Partien won in each column, and the one column that is ahead. */
export function tallyOf(played: readonly WrittenPartie[]): { partien: readonly number[]; leader: number | null } {
  if (!played.every(isOfThree)) return tallyEvening(played as Partie[]);
  const partien = tallyOfThree(played);
  const most = Math.max(...partien);
  return { partien, leader: partien.indexOf(most) === partien.lastIndexOf(most) ? partien.indexOf(most) : null };
}

/** Who can win the coming game together: each team, or among three the Vorhand and the other two. */
export const sidesOf = (partie: WrittenPartie): Chair[][] =>
  isOfThree(partie) ? sidesOfThree(partie.dealer) : TEAMS.map((side) => [side]);

export const gameWonBy = ([side, also]: readonly Chair[], points: number): TafelLine => ({
  kind: 'game',
  side,
  ...(also !== undefined && { also }),
  points,
});

export const withNextPartie = (evening: Evening): Evening =>
  isRunning(currentPartie(evening)) ? evening : { ...evening, partien: [...evening.partien, []] };

export function withLine(before: Evening, line: TafelLine): Evening {
  const evening = withNextPartie(before);
  const last = evening.partien.length - 1;
  return { ...evening, partien: evening.partien.with(last, [...evening.partien[last], line]) };
}

function withLinesOf(evening: Evening, partie: number, lines: TafelLine[]): Evening {
  const partien = evening.partien.with(partie, lines);
  const kept = partien.filter((each) => each.length > 0);
  const after = { ...evening, partien: kept.length > 0 ? kept : [[]] };
  // A Partie that was only just opened gives way if the one before it is running again.
  return partien.at(-1)?.length === 0 ? withNextPartie(after) : after;
}

/** Null strikes the line out. */
export const corrected = (evening: Evening, { partie, line }: LinePlace, next: TafelLine | null): Evening =>
  withLinesOf(evening, partie, evening.partien[partie].toSpliced(line, 1, ...(next ? [next] : [])));

/** A forgotten line. In a finished Partie it goes before the deciding one, so that it counts. */
export function withAddedLine(evening: Evening, partie: number, line: TafelLine): Evening {
  const written = partienOf(evening)[partie];
  const place = written.entries.length - (isRunning(written) ? 0 : 1);
  return withLinesOf(evening, partie, evening.partien[partie].toSpliced(place, 0, line));
}
