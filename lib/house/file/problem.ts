import type { Contradiction } from '@/lib/engine';
import type { MessageKey } from '@/lib/language/catalog';
import { line, type Line } from '@/lib/language/speaker';

type CauseOf<Key> = Key extends `file.cause.${infer Cause}` ? Cause : never;
type Cause = CauseOf<MessageKey>;

/** An object has no lines, and a fault of the whole file has no key. */
export interface Place {
  line?: number;
  key?: string;
}

export interface FileProblem extends Place {
  code: Cause | Contradiction['code'];
  /** The cause, then any advice. */
  cause: Line[];
}

type Facts = Record<string, string | number>;

const MOST_SHOWN = 60;
const MOST_PROBLEMS = 20;

/** A piece of the file, fit for a message: short, without control characters, and never taken for a noun token. */
export function shown(text: string): string {
  const short = text.length > MOST_SHOWN ? `${text.slice(0, MOST_SHOWN)}…` : text;
  return short.replace(/[\p{Cc}\p{Cf}\p{Cs}]/gu, ' ').replace(/\[(?=\w+(:\w+)?\])/g, '[\u2060');
}

export function problemAt({ line: row, key }: Place, code: Cause, facts?: Facts, nearest?: string): FileProblem {
  const advice = nearest ? [line('file.nearest', { nearest })] : [];
  return { code, line: row, key: key || undefined, cause: [line(`file.cause.${code}`, facts), ...advice] };
}

export class Refused extends Error {
  constructor(readonly problems: FileProblem[]) {
    super(problems[0].code);
  }
}

export function refuse(...fault: Parameters<typeof problemAt>): never {
  throw new Refused([problemAt(...fault)]);
}

/** Goes on after a fault, so that one attempt shows all there is to mend. */
export function readEach<Item, Result>(items: readonly Item[], read: (item: Item) => Result): Result[] {
  const problems: FileProblem[] = [];
  const results: Result[] = [];
  for (const item of items) {
    try {
      results.push(read(item));
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      if (problems.push(...error.problems) >= MOST_PROBLEMS) break;
    }
  }
  if (problems.length > 0) throw new Refused(problems.slice(0, MOST_PROBLEMS));
  return results;
}

/** Line, key and cause. A page needs the namespaces `file` and, for contradictions, `refusal`. */
export function problemLines({ line: row, key, cause }: FileProblem): Line[] {
  if (row && key) return [line('file.at.both', { line: row, key: shown(key) }), ...cause];
  if (row) return [line('file.at.line', { line: row }), ...cause];
  return key ? [line('file.at.key', { key: shown(key) }), ...cause] : cause;
}
