import type { Nodes, Parents, PhrasingContent, Root, Text } from 'mdast';
import { visitParents } from 'unist-util-visit-parents';
import { GRAMMARS, tokenWriter, type Locale } from '@/lib/language';
import { ContentError, type Place } from './content-error';

/** Text and tokens, alternating. A bracket that opens no known token is a fault. */
export function splitAtTokens(text: string, locale: Locale, { file, line }: Place): string[] {
  const pieces = text.split(/(\[[^[\]]*\]?)/);
  const write = tokenWriter(locale);
  const faulty = pieces.findIndex((piece, index) => index % 2 === 1 && write(piece) === piece);
  if (faulty < 0) return pieces;
  const forms = Object.keys(GRAMMARS[locale].forms).join(', ');
  throw new ContentError(
    { file, line: line + pieces.slice(0, faulty).join('').split('\n').length - 1 },
    `${pieces[faulty]} is no token; write a bidding verb with its particle, or name a card or a noun, and after a colon one of ${forms}`,
  );
}

const wordElement = (of: string): PhrasingContent => ({
  type: 'mdxJsxTextElement',
  name: 'Word',
  attributes: [{ type: 'mdxJsxAttribute', name: 'of', value: of }],
  children: [],
});

/** Turns tokens into `<Word>`, which speaks with the reader's names. */
export function markWords(file: string, locale: Locale, tree: Root): void {
  const texts: [Parents, Text][] = [];
  visitParents(tree, 'text', (node, parents) => void texts.push([parents[parents.length - 1], node]));
  for (const [{ children }, node] of texts) {
    const pieces = splitAtTokens(node.value, locale, { file, line: node.position?.start.line ?? 1 });
    const nodes = pieces.map((value, index): PhrasingContent =>
      index % 2 ? wordElement(value) : { type: 'text', value },
    );
    const siblings: Nodes[] = children;
    siblings.splice(siblings.indexOf(node), 1, ...nodes);
  }
}
