import type { PartieRecord } from '@/lib/practice/record';
import { withMark, type Progress } from '@/lib/storage/progress';
import type { RuleSetEntry } from '@/lib/storage/rule-sets';
import { isBlank, type Evening } from '@/lib/tafel/evening';
import { keyOfAttempt, type Attempt } from '@/lib/training/attempt';
import { withAttempt } from '@/lib/training/record';
import { TRAINING, type Training } from '@/lib/training/training';

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

export function mergeProgress(own: Progress, other: Progress): Progress {
  const merged = Object.entries(other.tasks).reduce((progress, [task, mark]) => withMark(progress, task, mark), own);
  return { ...merged, last: (other.last?.at ?? 0) > (own.last?.at ?? 0) ? other.last : own.last };
}

/** Where both devices changed one rule set, the later change counts and the earlier one goes to the bin. */
export function mergeRuleSets(
  own: readonly RuleSetEntry[],
  other: readonly RuleSetEntry[],
  now: number,
): RuleSetEntry[] {
  const merged = new Map(own.map((entry) => [entry.id, entry]));
  for (const entry of other) {
    const rival = merged.get(entry.id) ?? entry;
    const [newer, older] = entry.updatedAt > rival.updatedAt ? [entry, rival] : [rival, entry];
    const id = `${older.id}-${older.updatedAt}`;
    merged.set(newer.id, newer);
    if (!same(newer.draft, older.draft) && !merged.has(id)) merged.set(id, { ...older, id, deletedAt: now });
  }
  return [...merged.values()];
}

const continues = (longer: readonly unknown[], shorter: readonly unknown[]): boolean =>
  same(longer.slice(0, shorter.length), shorter);

/** An evening that went on differently on two devices is kept twice. The one written on last is on the Tafel. */
export function mergeEvenings(own: readonly Evening[], other: readonly Evening[]): Evening[] {
  const all = [...own, ...other.filter((evening) => !isBlank(evening))].toSorted((a, b) => b.updatedAt - a.updatedAt);
  const kept: Evening[] = [];
  for (const evening of all) {
    const isContained = kept.some(
      (later) => later.startedAt === evening.startedAt && continues(later.partien.flat(), evening.partien.flat()),
    );
    if (!isContained && !(isBlank(evening) && kept.length > 0)) kept.push(evening);
  }
  return kept.reverse();
}

const stepsOf = ({ games }: PartieRecord): string[] => games.flatMap(({ steps }) => steps);

/** There is one practice table, so a Partie under way here is replaced only by its own continuation. */
export function mergePartie(own: PartieRecord | null, other: PartieRecord | null): PartieRecord | null {
  if (!own || !other) return own ?? other;
  return own.startedAt === other.startedAt && continues(stepsOf(other), stepsOf(own)) ? other : own;
}

export function mergeAttempts(own: readonly Attempt[], other: readonly Attempt[]): Attempt[] {
  return [...new Map([...own, ...other].map((attempt) => [keyOfAttempt(attempt), attempt])).values()].sort(
    (a, b) => a.at - b.at,
  );
}

/** Ratings cannot be averaged, so they are worked out again from the attempts of both devices. */
export function mergeTraining(own: Training, other: Training, attempts: readonly Attempt[]): Training {
  // A log can have gaps where the browser refused to write it; then the fuller summary stands.
  const [fullest] = [attempts.reduce(withAttempt, TRAINING.empty), own, other].sort((a, b) => b.attempts - a.attempts);
  return {
    ...fullest,
    seenInBank: [...new Set([...own.seenInBank, ...other.seenInBank])],
    best: {
      streak: Math.max(own.best.streak, other.best.streak),
      sprint: Math.max(own.best.sprint, other.best.sprint),
    },
  };
}
