import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { PARTIEN, divergedOf, mergePlayed, type Played } from '@/lib/play/practice/partien';
import { PRACTICE } from '@/lib/play/practice/record';
import { ERROR_COSTS, mergeCosts } from '@/lib/play/review/error-costs';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import { RULE_SETS, keptEntries } from '@/lib/house/stores/rule-sets';
import { SETTINGS } from '@/lib/storage/display-settings';
import type { Format } from '@/lib/storage/store';
import { TAFEL, isUntouched } from '@/lib/play/tafel/evening';
import type { Attempt } from '@/lib/learning/training/attempt';
import { TRAINING } from '@/lib/learning/training/training';
import { TOURNAMENTS, isKept, mergeTournaments } from '@/lib/tournament/store';
import {
  mergeActiveRules,
  mergeChoice,
  mergeEvenings,
  mergeProgress,
  mergeRuleSets,
  mergeTraining,
  type Merged,
} from './merge';

/** One of the two devices, for a store whose merge depends on another. */
interface Source {
  of: <Data>(format: Format<Data>) => Data;
  attempts: readonly Attempt[];
}

interface BackedUpStore<Data> {
  format: Format<Data>;
  /** It only adds, and merging the same file again changes nothing. */
  merge: (own: Data, other: Data, here: Source, file: Source) => Merged<Data>;
  /** What the report counts. Without it, the store is named as a whole. */
  records?: (data: Data) => readonly unknown[];
}

const entry = <Data>(
  format: Format<Data>,
  merge: BackedUpStore<Data>['merge'],
  records?: BackedUpStore<Data>['records'],
): BackedUpStore<Data> => ({ format, merge, records });

const preference = <Data>(format: Format<Data>): BackedUpStore<Data> =>
  entry(format, (own, other) => mergeChoice(own, other, format.empty));

const playedOn = ({ of }: Source): Played => ({ practice: of(PRACTICE), partien: of(PARTIEN) });
const played = (here: Source, file: Source): Played => mergePlayed(playedOn(here), playedOn(file));

/** What a backup holds. A new store is one entry here, and its name as the message `backup.part.NAME`. */
const STORES = {
  progress: entry(PROGRESS, mergeProgress, ({ tasks }) => Object.entries(tasks)),
  ruleSets: entry(RULE_SETS, mergeRuleSets, keptEntries),
  tafel: entry(TAFEL, mergeEvenings, (evenings) => evenings.filter((evening) => !isUntouched(evening))),
  rules: entry(ACTIVE_RULES, (own, other, here, file) =>
    mergeActiveRules(own, other, here.of(RULE_SETS), file.of(RULE_SETS)),
  ),
  training: entry(TRAINING, (own, other, here, file) => mergeTraining(own, other, here.attempts, file.attempts)),
  practice: entry(PRACTICE, (_own, _other, here, file) => ({ data: played(here, file).practice })),
  partien: entry(
    PARTIEN,
    (_own, _other, here, file) => ({
      data: played(here, file).partien,
      twice: divergedOf(playedOn(here), playedOn(file)).length,
    }),
    (partien) => partien,
  ),
  errorCosts: entry(
    ERROR_COSTS,
    (own, other) => ({ data: mergeCosts(own, other) }),
    (costs) => costs,
  ),
  tournaments: entry(TOURNAMENTS, mergeTournaments, (all) => all.filter(isKept)),
  settings: preference(SETTINGS),
  tableOptions: preference(TABLE_OPTIONS),
};

export type StoreName = keyof typeof STORES;
export type Stored = { [Name in StoreName]: (typeof STORES)[Name]['format']['empty'] };
export const STORE_NAMES = Object.keys(STORES) as StoreName[];

/** Everything that a device holds. */
export interface Belongings {
  stored: Stored;
  attempts: Attempt[];
}

/** Of each part, how many records, or the part as a whole. */
export type Tally = Partial<Record<StoreName | 'attempts', number | 'all'>>;

export function storeNamed<Name extends StoreName>(name: Name): BackedUpStore<Stored[Name]> {
  const entries: { [Each in StoreName]: BackedUpStore<Stored[Each]> } = STORES;
  return entries[name];
}

export const formatOf = <Name extends StoreName>(name: Name): Format<Stored[Name]> => storeNamed(name).format;

export const perStore = (valueOf: <Name extends StoreName>(name: Name) => Stored[Name]): Stored =>
  Object.fromEntries(STORE_NAMES.map((name) => [name, valueOf(name)])) as Stored;

function sourceOf({ stored, attempts }: Belongings): Source {
  const byKey = new Map<string, unknown>(STORE_NAMES.map((name) => [formatOf(name).key, stored[name]]));
  return { attempts, of: <Data>({ key }: Format<Data>) => byKey.get(key) as Data };
}

export const mergeStore = <Name extends StoreName>(
  name: Name,
  here: Belongings,
  file: Belongings,
): Merged<Stored[Name]> => storeNamed(name).merge(here.stored[name], file.stored[name], sourceOf(here), sourceOf(file));
