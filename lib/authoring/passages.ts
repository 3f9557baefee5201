import type { Root } from 'mdast';
import { visitParents } from 'unist-util-visit-parents';
import { DEFAULT_PATTERN } from '@/lib/house/pattern';
import type { Passage } from '@/lib/learning/lessons/friday-path';
import { conditionsAround, isShownIn } from './check-mdx';

const WORD = /\S*[\p{L}\d]\S*/gu;

/** A lesson's words, counted apart for each set of rules that shows them. */
export function passagesOf(tree: Root): Passage[] {
  const passages = new Map<string, Passage>();
  visitParents(tree, 'text', ({ value }, parents) => {
    // A reader sees one pattern's wording, and all three are about as long.
    if (!isShownIn(DEFAULT_PATTERN, parents)) return;
    const when = conditionsAround(parents);
    const key = JSON.stringify(when);
    passages.set(key, { when, words: (passages.get(key)?.words ?? 0) + (value.match(WORD)?.length ?? 0) });
  });
  return [...passages.values()];
}
