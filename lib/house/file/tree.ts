import { refuse, type Place } from './problem';

/** What a file or an object holds, with every scalar still as text: `007` and `no` can be names. */
export type Tree = { line?: number } & (
  | { kind: 'empty' }
  // `isCut`: YAML took a part of it for a comment, an anchor or a tag.
  | { kind: 'text'; text: string; isCut?: boolean }
  | { kind: 'list'; items: Tree[] }
  | { kind: 'map'; entries: Entry[] }
);

/** A value, and where a message about it points. */
export interface Entry extends Place {
  key: string;
  value: Tree;
}

export const MAX_FILE_BYTES = 256 * 1024;
const MOST_DEPTH = 8;

/** Counts what a tree grows to, since an alias or a shared object is copied each time it is used. */
export function growthGuard(): (depth: number, size: number, line?: number) => void {
  let total = 0;
  return (depth, size, line) => {
    total += size + 1;
    if (depth > MOST_DEPTH) refuse({ line }, 'runaway');
    if (total > MAX_FILE_BYTES) refuse({ line }, line ? 'runaway' : 'too-large');
  };
}

export function treeOfObject(root: unknown): Tree {
  const grow = growthGuard();
  function convert(value: unknown, depth: number): Tree {
    grow(depth, typeof value === 'string' ? value.length : 0);
    if (value === null || value === undefined) return { kind: 'empty' };
    if (value instanceof Date) return { kind: 'text', text: String(value.toJSON()) };
    if (typeof value !== 'object') return { kind: 'text', text: String(value) };
    if (Array.isArray(value)) return { kind: 'list', items: Array.from(value, (item) => convert(item, depth + 1)) };
    const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
    return { kind: 'map', entries: given.map(([key, inner]) => ({ key, value: convert(inner, depth + 1) })) };
  }
  return convert(root, 0);
}
