import type { PartieRecord } from '@/lib/play/practice/record';
import {
  HABITS,
  blankCostsOf,
  isCounted,
  isSamePartie,
  type CostArea,
  type Habit,
  type PartieCosts,
  type TableError,
} from './error-costs';

const PARTIEN_SHOWN = 30;

/** A finished Partie, with its record unless that was deleted. */
export interface Tracked extends PartieCosts {
  record?: PartieRecord;
}

/** The latest finished Partien, the oldest first, whether or not the coach has been through them. */
export function trackedPartien(stored: readonly PartieCosts[], records: readonly PartieRecord[]): Tracked[] {
  const tracked: Tracked[] = [];
  for (const record of records.toSorted((a, b) => b.startedAt - a.startedAt)) {
    if (tracked.length === PARTIEN_SHOWN) break;
    const blank = blankCostsOf(record);
    const known = stored.find((each) => isSamePartie(each, blank));
    if (known || isCounted(record)) tracked.push({ ...(known ?? blank), record });
  }
  const deleted = stored.filter((entry) => isComplete(entry) && !tracked.some((each) => isSamePartie(each, entry)));
  return [...deleted, ...tracked].sort((a, b) => a.startedAt - b.startedAt).slice(-PARTIEN_SHOWN);
}

export const isComplete = ({ games }: PartieCosts): boolean => !games.includes(null);

const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const mean = (values: readonly number[]): number => sum(values) / values.length;

/** What a Partie's errors in one area cost together. */
export const costIn = ({ games }: PartieCosts, area: CostArea): number =>
  sum(games.flatMap((errors) => errors ?? []).map(({ habit, cost }) => (HABITS[habit].area === area ? cost : 0)));

export interface Trend {
  /** How many Partien each mean rests on. */
  count: number;
  recent: number;
  /** Absent while there are too few Partien to compare. */
  earlier?: number;
  verdict: 'too-few' | 'better' | 'worse' | 'unclear';
}

/** So many Partien are compared with as many before them. */
export const COMPARED = { least: 3, most: 10 };
/** In standard errors. More than the usual 2, since the samples are small. */
const CLEAR_CHANGE = 2.5;

/** How many of so many Partien count as recent: the later half, or all while they are too few to compare. */
const recentAmong = (total: number): number =>
  total < 2 * COMPARED.least ? total : Math.min(COMPARED.most, Math.floor(total / 2));

/** `costs` holds at least one Partie's, the oldest first. */
export function trendOf(costs: readonly number[]): Trend {
  const count = recentAmong(costs.length);
  if (count === costs.length) return { count, recent: mean(costs), verdict: 'too-few' };
  const halves = [costs.slice(-count), costs.slice(-2 * count, -count)];
  const [recent, earlier] = halves.map(mean);
  const squares = sum(halves.flatMap((half) => half.map((cost) => (cost - mean(half)) ** 2)));
  const isClear = Math.abs(recent - earlier) > CLEAR_CHANGE * Math.sqrt(squares / (count - 1) / count);
  return { count, recent, earlier, verdict: !isClear ? 'unclear' : recent < earlier ? 'better' : 'worse' };
}

export interface CostliestHabit {
  habit: Habit;
  partien: number;
  times: number;
  perPartie: number;
  /** Its costliest case that can still be replayed. */
  example?: { record: PartieRecord; game: number; moment: number };
}

/** Of the recent Partien, so that a habit that has been shed drops out. Null if they hold no error. */
export function costliestHabit(complete: readonly Tracked[]): CostliestHabit | null {
  const latest = complete.slice(-recentAmong(complete.length));
  const errors = latest
    .flatMap(({ games, record }) =>
      games.flatMap((each, game) => (each ?? []).map((error) => ({ ...error, record, game }))),
    )
    .sort((a, b) => b.cost - a.cost);
  const totalOf = ({ habit }: TableError): number => sum(errors.map((each) => (each.habit === habit ? each.cost : 0)));
  const worst = errors.toSorted((a, b) => totalOf(b) - totalOf(a)).at(0);
  if (!worst) return null;
  const cases = errors.filter(({ habit }) => habit === worst.habit);
  const [example] = cases.flatMap(({ record, game, moment }) => (record ? [{ record, game, moment }] : []));
  return {
    habit: worst.habit,
    partien: latest.length,
    times: cases.length,
    perPartie: totalOf(worst) / latest.length,
    example,
  };
}
