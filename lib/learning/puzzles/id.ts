import { seededRandom } from '@/lib/engine';
import type { Task } from '@/lib/scenarios';

// The order of keys depends on where a task came from.
const canonical = (task: Task): string =>
  JSON.stringify(task, (_, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value,
  );

const wordOf = (text: string): string =>
  Math.floor(seededRandom(text)() * 36 ** 5)
    .toString(36)
    .padStart(5, '0');

/** Ten letters and digits from two hashes of the task. */
export function puzzleId(task: Task): string {
  const text = canonical(task);
  return wordOf(text) + wordOf([...text].reverse().join(''));
}
