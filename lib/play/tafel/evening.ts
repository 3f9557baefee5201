import * as z from 'zod/mini';
import { PENALTY_MODES, PENALTY_SEQUELS, TEAMS, startPartie, writeEntry, type Chair, type Partie } from '@/lib/engine';
import { ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { seatSchema } from '@/lib/storage/position-schema';
import { firstFormat } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';

/** The most that one entry can be worth. */
export const MOST_POINTS = 31;

const side = z.literal(TEAMS);
const points = z.int().check(z.gte(0));

const lineSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('game'), side, points }),
  z.object({
    kind: z.literal('penalty'),
    offence: z.string(),
    offender: side,
    points,
    mode: z.enum(PENALTY_MODES),
    then: z.enum(PENALTY_SEQUELS),
  }),
]);

export const eveningSchema = z.object({
  /** Tells it from other evenings. Two versions of one evening share it. */
  startedAt: timeSchema,
  updatedAt: timeSchema,
  /** As they were that evening. */
  ruleSet: ruleSetSchema,
  /** Empty where nothing was typed. */
  teams: z.tuple([z.string(), z.string()]),
  players: z.tuple([z.string(), z.string(), z.string(), z.string()]),
  firstDealer: seatSchema,
  /** Kept apart, so that correcting one Partie moves no game into another. */
  partien: z.array(z.array(lineSchema)).check(z.minLength(1)),
});

/** What was written, and nothing that follows from it. */
export type Evening = z.infer<typeof eveningSchema>;
export type TafelLine = z.infer<typeof lineSchema>;

export interface LinePlace {
  partie: number;
  line: number;
}

/** Oldest first; the last one is on the Tafel. */
export const TAFEL = firstFormat('watten.tafel', z.array(eveningSchema), []);

export const newEvening = (ruleSet: RuleSet, now: number, previous?: Evening): Evening => ({
  startedAt: now,
  updatedAt: now,
  ruleSet,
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

/** After a correction a Partie may end early. The lines after its end are kept, but do not count. */
export function partienOf({ ruleSet, firstDealer, partien }: Evening): Partie[] {
  let dealer: Chair = firstDealer;
  return partien.map((lines) => {
    const partie = lines.reduce(
      (state, line) => (state.winner === null ? writeEntry(state, line) : state),
      startPartie(ruleSet.rules, dealer),
    );
    dealer = partie.dealer;
    return partie;
  });
}

export const currentPartie = (evening: Evening): Partie => partienOf(evening)[evening.partien.length - 1];

export const withNextPartie = (evening: Evening): Evening =>
  currentPartie(evening).winner === null ? evening : { ...evening, partien: [...evening.partien, []] };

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
  const { winner, entries } = partienOf(evening)[partie];
  const place = winner === null ? entries.length : entries.length - 1;
  return withLinesOf(evening, partie, evening.partien[partie].toSpliced(place, 0, line));
}
