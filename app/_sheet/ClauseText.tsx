import type { RootContent } from 'mdast';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { Fragment, type ReactNode } from 'react';

// Switched off, these stay the characters that the club typed.
const PLAIN = ['htmlFlow', 'htmlText', 'codeIndented', 'codeFenced', 'blockQuote', 'definition', 'setextUnderline'];
/** Parsing time grows faster than the text, and a link can hold any text. */
const LONGEST_PARSED = 4000;
const DEEPEST = 8;

function render(nodes: readonly RootContent[], source: string, depth: number): ReactNode {
  return nodes.map((node, index) => <Fragment key={index}>{renderNode(node, source, depth)}</Fragment>);
}

function renderNode(node: RootContent, source: string, depth: number): ReactNode {
  const asTyped = source.slice(node.position?.start.offset, node.position?.end.offset);
  if (depth > DEEPEST) return asTyped;
  const inner = 'children' in node ? render(node.children, source, depth + 1) : null;
  switch (node.type) {
    case 'text':
    case 'inlineCode':
      return node.value;
    case 'break':
      return <br />;
    case 'paragraph':
      return <p>{inner}</p>;
    case 'heading':
      return (
        <p>
          <strong>{inner}</strong>
        </p>
      );
    case 'strong':
      return <strong>{inner}</strong>;
    case 'emphasis':
      return <em>{inner}</em>;
    case 'list':
      return node.ordered ? <ol start={node.start ?? 1}>{inner}</ol> : <ul>{inner}</ul>;
    case 'listItem':
      return <li>{inner}</li>;
    case 'link':
      if (!/^(https?:\/\/|mailto:)/i.test(node.url)) return asTyped;
      return (
        <a href={node.url} target="_blank" rel="nofollow noreferrer ugc">
          {inner}
        </a>
      );
    default:
      return asTyped;
  }
}

/** A club's simple Markdown: emphasis, lists and web links. Anything else, HTML and images included, stays text. */
export function ClauseText({ text }: { text: string }): ReactNode {
  if (text.length > LONGEST_PARSED) return <p>{text}</p>;
  return render(fromMarkdown(text, { extensions: [{ disable: { null: PLAIN } }] }).children, text, 0);
}
