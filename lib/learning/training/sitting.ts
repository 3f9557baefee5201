import * as z from 'zod/mini';
import { sameRules } from '@/lib/house/settings/presets';
import { rulesSchema } from '@/lib/storage/rules-schema';
import type { Rules } from '@/lib/engine';
import { puzzleSchema } from '@/lib/learning/puzzles/link';
import type { Puzzle } from '@/lib/learning/puzzles/puzzle';
import { tabFormat } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';
import { dayOf } from '@/lib/house/dates';
import { DRILLS, type Drill } from './drill';

export const SPRINT_MS = 3 * 60 * 1000;

/** A streak ends at the first miss, a sprint on the clock, and the puzzle of the day after one. */
export type Ends = 'never' | 'on-miss' | 'on-time' | 'after-one';

const ENDS: Partial<Record<Drill, Ends>> = { streak: 'on-miss', sprint: 'on-time', daily: 'after-one' };
export const endsOf = (drill: Drill): Ends => ENDS[drill] ?? 'never';

const servedSchema = z.object({ puzzle: puzzleSchema, isReview: z.boolean() });
export type Served = z.infer<typeof servedSchema>;

/** `nothing-left` ends a drill; `not-found` is a bounded search that gave up. */
export type Delivery = Served | 'nothing-left' | 'not-found';
export type Serve = (run: number, onProgress: (share: number) => void) => Promise<Delivery>;

const sittingSchema = z.object({
  stage: z.enum(['fetching', 'solving', 'solved', 'missed', 'over']),
  /** The latest puzzle shown. */
  served: z.nullable(servedSchema),
  run: z.int(),
  startedAt: timeSchema,
});

/** How far one sitting at a drill has got. */
export type Sitting = z.infer<typeof sittingSchema>;

const keptSchema = z.extend(sittingSchema, { rules: rulesSchema });
type Kept = z.infer<typeof keptSchema>;

export const SITTINGS = tabFormat('watten.sittings', z.partialRecord(z.enum(DRILLS), keptSchema), {});

export const timeLeft = ({ startedAt }: Pick<Sitting, 'startedAt'>, now: number): number =>
  Math.max(0, Math.min(SPRINT_MS, startedAt + SPRINT_MS - now));

export const isOfToday = ({ startedAt }: Pick<Sitting, 'startedAt'>, now: number): boolean =>
  dayOf(startedAt) === dayOf(now);

function isRunUnderWay(ends: Ends, sitting: Sitting, now: number): boolean {
  if (sitting.stage === 'over') return false;
  return ends === 'on-time' ? timeLeft(sitting, now) > 0 : ends === 'on-miss' && sitting.stage !== 'missed';
}

export interface Arrival {
  drill: Drill;
  rules: Rules;
  kept: Kept | undefined;
  /** The puzzle in the address. */
  linked: Puzzle | null;
  /** The ids of puzzles that were answered before. */
  seen: readonly string[];
  now: number;
}

export type Opening = { type: 'RESUME'; sitting: Sitting } | { type: 'OPEN'; served: Served } | { type: 'START' };

/** How a drill's page begins: after a reload or Back, from a link, or from the list. Null waits for the sprint's start. */
export function openingFor({ drill, rules, kept, linked, seen, now }: Arrival): Opening | null {
  const ends = endsOf(drill);
  if (kept && sameRules(kept.rules, rules) && (ends !== 'after-one' || isOfToday(kept, now))) {
    const isReturn = linked !== null && linked.id === kept.served?.puzzle.id;
    const isMidGame = linked === null && kept.stage === 'solving' && kept.served?.puzzle.sequel !== undefined;
    if (isReturn || isMidGame || isRunUnderWay(ends, kept, now)) return { type: 'RESUME', sitting: kept };
  }
  if (ends === 'on-time') return null;
  // An address cannot choose the puzzle of the day, nor open a streak with an answer that is known.
  if (!linked || ends === 'after-one' || (ends === 'on-miss' && seen.includes(linked.id))) return { type: 'START' };
  return { type: 'OPEN', served: { puzzle: linked, isReview: drill === 'review' } };
}
