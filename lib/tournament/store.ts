import * as z from 'zod/mini';
import { modeSchema } from '@/lib/house/tournament-mode';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { same } from '@/lib/storage/same';
import { firstFormat, tabFormat } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';
import { applyEvent, eventSchema, type DeskEvent } from './events';
import { nameSchema, type Tournament } from './tournament';

const uncheckedSchema = z.object({
  /** It goes into the address. */
  id: z.string().check(z.regex(/^[\w~]+$/)),
  startedAt: timeSchema,
  start: z.object({ name: nameSchema, rules: rulesSchema, mode: modeSchema, seed: nameSchema }),
  /** Everything that was done since, so that each step can be undone. */
  log: z.array(eventSchema),
  /** What redo brings back, last first. */
  undone: z.array(eventSchema),
  deletedAt: z.optional(timeSchema),
});

export type SavedTournament = z.infer<typeof uncheckedSchema>;

const replayed = new WeakMap<DeskEvent[], Tournament>();

/** The same object for as long as the log is. */
export function tournamentOf({ start, startedAt, log }: SavedTournament): Tournament {
  const tournament =
    replayed.get(log) ??
    log.reduce(applyEvent, { ...start, heldAt: startedAt, pairs: [], singles: [], rounds: [], playoffs: [] });
  replayed.set(log, tournament);
  return tournament;
}

function holdsTogether(saved: SavedTournament): boolean {
  try {
    saved.undone.reduceRight(applyEvent, tournamentOf(saved));
    return true;
  } catch {
    return false;
  }
}

export const savedSchema = uncheckedSchema.check(z.refine(holdsTogether));

/** Newest first. */
export const TOURNAMENTS = firstFormat('watten.tournaments', z.array(savedSchema), []);

/** What is half typed at the desk, by form and field. */
export const DESK_DRAFTS = tabFormat('watten.desk-drafts', z.record(z.string(), z.record(z.string(), z.string())), {});

export function recorded(saved: SavedTournament, event: DeskEvent): SavedTournament {
  const log = [...saved.log, event];
  replayed.set(log, applyEvent(tournamentOf(saved), event));
  return { ...saved, log, undone: [] };
}

export const undo = (saved: SavedTournament): SavedTournament => ({
  ...saved,
  log: saved.log.slice(0, -1),
  undone: [...saved.undone, ...saved.log.slice(-1)],
});

export const redo = (saved: SavedTournament): SavedTournament => ({
  ...saved,
  log: [...saved.log, ...saved.undone.slice(-1)],
  undone: saved.undone.slice(0, -1),
});

export const isKept = ({ deletedAt }: SavedTournament): boolean => deletedAt === undefined;

export const DAYS_IN_BIN = 30;

export const withoutExpired = (all: SavedTournament[], now: number): SavedTournament[] =>
  all.filter(({ deletedAt = now }) => now - deletedAt < DAYS_IN_BIN * 24 * 60 * 60 * 1000);

// A second version's id is that of the first, then this mark and a number.
const VERSION_MARK = '~';
const originOf = ({ id }: SavedTournament): string => id.split(VERSION_MARK)[0];

export const versionOf = ({ id }: SavedTournament): number => Number(id.split(VERSION_MARK)[1]) || 1;

/** Whether everything that was entered in `part` is in `whole` too. */
const holds = (whole: SavedTournament, part: SavedTournament): boolean =>
  originOf(whole) === originOf(part) &&
  same(whole.start, part.start) &&
  same(whole.log.slice(0, part.log.length), part.log);

export interface Arrival {
  all: SavedTournament[];
  /** The one that now holds what arrived. */
  id: string;
  as: 'new' | 'known' | 'continued' | 'second-version';
}

/** A tournament that carries on one from this device takes its place. If both went their own ways, both stay. */
export function receive(all: SavedTournament[], arriving: SavedTournament): Arrival {
  const fuller = all.find((own) => holds(own, arriving));
  const own = fuller ?? all.find((each) => holds(arriving, each));
  if (own) {
    const { log, undone } = fuller ?? arriving;
    const next = { ...own, log, undone, deletedAt: isKept(arriving) ? undefined : own.deletedAt };
    return { all: all.with(all.indexOf(own), next), id: own.id, as: fuller && isKept(own) ? 'known' : 'continued' };
  }
  let { id } = arriving;
  for (let number = 2; all.some((each) => each.id === id); number++) id = originOf(arriving) + VERSION_MARK + number;
  const isSecond = isKept(arriving) && all.some((each) => isKept(each) && originOf(each) === originOf(arriving));
  const newestFirst = [{ ...arriving, id }, ...all].sort((a, b) => b.startedAt - a.startedAt);
  return { all: newestFirst, id, as: isSecond ? 'second-version' : 'new' };
}

export function mergeTournaments(
  own: SavedTournament[],
  other: SavedTournament[],
): { data: SavedTournament[]; twice: number } {
  let [data, twice] = [own, 0];
  for (const arriving of other.toReversed()) {
    const { all, as } = receive(data, arriving);
    data = all;
    if (as === 'second-version') twice++;
  }
  return { data, twice };
}
