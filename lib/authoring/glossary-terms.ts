import type { Nodes, PhrasingContent, Root } from 'mdast';
import { termsIn } from '@/lib/learning/glossary/entries';
import type { Locale } from '@/lib/language';

const termElement = (id: string, child: PhrasingContent): PhrasingContent => ({
  type: 'mdxJsxTextElement',
  name: 'Term',
  attributes: [{ type: 'mdxJsxAttribute', name: 'id', value: id }],
  children: [child],
});

const nameOf = (node: Nodes): string | null => ('name' in node ? node.name : null);

/** What a `<Word>` says, with a token's form left out. */
function wordOf(node: Nodes): string {
  const value = node.type === 'mdxJsxTextElement' && node.name === 'Word' ? node.attributes[0].value : null;
  return typeof value === 'string' ? value.replace(/:\w+\]/, ']') : '';
}

/** Wraps each glossary term's first use in `<Term>`. Runs after `markWords`. */
export function markTerms(locale: Locale, tree: Root): void {
  const terms = termsIn(locale);
  const plainWords = [...terms.keys()].filter((word) => !word.startsWith('['));
  const pattern = new RegExp(String.raw`(?<![\p{L}-])(${plainWords.join('|')})(?![\p{L}-])`, 'u');

  function marked(word: string, node: PhrasingContent, seen: Set<string>): PhrasingContent {
    const id = terms.get(word);
    if (!id || seen.has(id)) return node;
    seen.add(id);
    return termElement(id, node);
  }

  function walk(node: Nodes, seen: Set<string>): Nodes[] {
    if (node.type === 'text')
      return node.value.split(pattern).map((value) => marked(value, { type: 'text', value }, seen));
    if (node.type === 'mdxJsxTextElement' && node.name === 'Word') return [marked(wordOf(node), node, seen)];
    if (!('children' in node) || node.type === 'heading' || node.type === 'link' || nameOf(node) === 'Remember')
      return [node];
    // The reader may not see this branch, so a term used in it is marked again after it.
    const inner = ['If', 'InPattern', 'Usual'].includes(nameOf(node) ?? '') ? new Set(seen) : seen;
    const children: Nodes[] = node.children;
    children.splice(0, children.length, ...children.flatMap((child) => walk(child, inner)));
    return [node];
  }

  walk(tree, new Set());
}
