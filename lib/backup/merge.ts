import type { ActiveRules } from '@/lib/house/stores/active-rules';
import { withMark, type Progress } from '@/lib/learning/lessons/progress';
import type { SavedRuleSet } from '@/lib/house/stores/rule-sets';
import { same } from '@/lib/storage/same';
import { hasNamesOf, isBlank, isUntouched, type Evening } from '@/lib/play/tafel/evening';
import { keyOfAttempt, type Attempt } from '@/lib/learning/training/attempt';
import { withAttempt } from '@/lib/learning/training/record-attempt';
import { TRAINING, type Training } from '@/lib/learning/training/training';

export interface Merged<Data> {
  data: Data;
  /** How many records came as a second version of one that is here. */
  twice?: number;
  /** There is room for one only, and this device's stays. */
  left?: boolean;
}

/** What was set on this device stays. */
export const mergeChoice = <Data>(own: Data, other: Data, unset: Data): Merged<Data> =>
  same(own, unset) ? { data: other } : { data: own, left: !same(other, unset) && !same(other, own) };

export function mergeProgress(own: Progress, other: Progress): Merged<Progress> {
  const merged = Object.entries(other.tasks).reduce((progress, [task, mark]) => withMark(progress, task, mark), own);
  return { data: { ...merged, last: (other.last?.at ?? 0) > (own.last?.at ?? 0) ? other.last : own.last } };
}

// A second version's id is that of the first, then this mark and a number.
const VERSION_MARK = '~';
const originOf = ({ id }: SavedRuleSet): string => id.split(VERSION_MARK)[0];
const isTwin = (a: SavedRuleSet, b: SavedRuleSet): boolean =>
  originOf(a) === originOf(b) && same({ ...a.draft, date: null }, { ...b.draft, date: null });

/** Nothing tells which of two versions grew out of the other, so both stay. */
export function mergeRuleSets(own: SavedRuleSet[], other: SavedRuleSet[]): Merged<SavedRuleSet[]> {
  const data = [...own];
  let twice = 0;
  for (const entry of other) {
    const isKept = entry.deletedAt === undefined;
    const twins = data.filter((each) => isTwin(each, entry));
    if (twins.length > 0) {
      if (isKept && twins.every(({ deletedAt }) => deletedAt !== undefined))
        data[data.indexOf(twins[0])] = { ...twins[0], deletedAt: undefined };
      continue;
    }
    let { id } = entry;
    for (let number = 2; data.some((each) => each.id === id); number++) id = originOf(entry) + VERSION_MARK + number;
    if (isKept && own.some((each) => each.deletedAt === undefined && originOf(each) === originOf(entry))) twice++;
    data.push({ ...entry, id });
  }
  return { data, twice };
}

/** A device that has chosen no rules takes the file's, under the id that their rule set has here. */
export function mergeActiveRules(
  own: ActiveRules,
  other: ActiveRules,
  ownSets: SavedRuleSet[],
  otherSets: SavedRuleSet[],
): Merged<ActiveRules> {
  const entry = otherSets.find(({ id }) => id === other.id);
  const twin = entry && mergeRuleSets(ownSets, otherSets).data.find((each) => isTwin(each, entry));
  const offered = { ...other, id: twin?.id ?? other.id };
  return own.chosen ? { data: own, left: other.chosen && !same(own, offered) } : { data: offered };
}

const continues = (longer: readonly unknown[] | undefined, shorter: readonly unknown[]): boolean =>
  same(longer?.slice(0, shorter.length) ?? [], shorter);

const frameOf = ({ startedAt, ruleSet, firstDealer, headcount }: Evening): unknown => [
  startedAt,
  ruleSet,
  firstDealer,
  headcount ?? 4,
];

/** Whether everything that was entered for `part` is in `evening` too. */
const holds = (evening: Evening, part: Evening): boolean =>
  hasNamesOf(evening, part) &&
  (isBlank(part) ||
    (evening.startedAt === part.startedAt &&
      same(frameOf(evening), frameOf(part)) &&
      part.partien.every((lines, index) => continues(evening.partien[index], lines))));

/** The evening on the Tafel stays there. One that the file merely carries on gains its lines; any other is added. */
export function mergeEvenings(own: Evening[], other: Evening[]): Merged<Evening[]> {
  if (own.every(isUntouched)) return { data: other.length > 0 ? other : own };
  const arriving = new Set(other.filter((evening) => !own.some((mine) => holds(mine, evening))));
  const carriedOn = own.map((mine) => {
    const sequel = [...arriving].find((each) => !isBlank(mine) && each.updatedAt > mine.updatedAt && holds(each, mine));
    if (sequel) arriving.delete(sequel);
    return sequel ?? mine;
  });
  const twice = [...arriving].filter(({ startedAt }) => own.some((mine) => mine.startedAt === startedAt)).length;
  return { data: [...arriving, ...carriedOn], twice };
}

export function attemptsMissingFrom(log: readonly Attempt[], attempts: readonly Attempt[]): Attempt[] {
  const missing = new Map(attempts.map((attempt) => [keyOfAttempt(attempt), attempt]));
  for (const attempt of log) missing.delete(keyOfAttempt(attempt));
  return [...missing.values()];
}

const folded = (training: Training, attempts: readonly Attempt[]): Training =>
  attempts.toSorted((a, b) => a.at - b.at).reduce(withAttempt, training);

/** Ratings cannot be averaged, so they are worked out again from the attempts of both devices. */
export function mergeTraining(
  own: Training,
  other: Training,
  ownLog: readonly Attempt[],
  otherLog: readonly Attempt[],
): Merged<Training> {
  const [onlyHere, onlyThere] = [attemptsMissingFrom(otherLog, ownLog), attemptsMissingFrom(ownLog, otherLog)];
  const toppedUp = (summary: Training, attempts: Attempt[]): Training =>
    folded(
      summary,
      attempts.filter(({ puzzle }) => !summary.seen.includes(puzzle)),
    );
  // A log has gaps where the browser refused to write it. Then a summary knows more, and the fullest one stands.
  const [fullest] = [
    ...(onlyThere.length === 0 ? [own] : []),
    ...(onlyHere.length === 0 ? [other] : []),
    folded(TRAINING.empty, [...ownLog, ...onlyThere]),
    toppedUp(own, onlyThere),
    toppedUp(other, onlyHere),
  ].sort((a, b) => b.attempts - a.attempts);
  return {
    data: {
      ...fullest,
      seenInBank: [...new Set([...own.seenInBank, ...other.seenInBank])],
      best: {
        streak: Math.max(own.best.streak, other.best.streak),
        sprint: Math.max(own.best.sprint, other.best.sprint),
      },
    },
  };
}
