import { identityOf, seededRandom, type Rules } from '@/lib/engine';
import type { Task } from '@/lib/scenarios';
import { fingerprintOf } from '@/lib/storage/same';

const canonical = (task: Task): string =>
  fingerprintOf(
    JSON.parse(JSON.stringify(task), (key, value) => (key === 'rules' ? identityOf(value as Rules) : value)),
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
