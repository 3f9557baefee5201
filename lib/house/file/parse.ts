import { Composer, Lexer, LineCounter, Parser, isAlias, isMap, isScalar, isSeq } from 'yaml';
import type { CST, ParsedNode, YAMLError, YAMLMap } from 'yaml';
import { aliasesIn, mend } from './mend';
import { refuse, shown } from './problem';
import { unwrapped } from './spelling';
import { growthGuard, type Entry, type Tree } from './tree';

const MOST_OPEN = 16;
const MOST_ALIASES = 100;

/** Feeds the parser piece by piece, to stop at runaway nesting before anything recurses into it. */
function* tokensOf(source: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    if (parser.stack.length > MOST_OPEN) refuse({ line: lines.lineStarts.length }, 'runaway');
  }
  yield* parser.end();
}

function treeOf(
  root: ParsedNode | null,
  source: string,
  aliased: Set<string>,
  lineAt: (offset: number) => number,
): Tree {
  const anchors = new Map<string, ParsedNode>();
  const grow = growthGuard();
  let aliases = 0;

  function entriesOf(map: YAMLMap.Parsed, depth: number): Entry[] {
    const entries: Entry[] = [];
    for (const pair of map.items) {
      const [key, value] = [convert(pair.key, depth), convert(pair.value, depth)];
      if (key.kind !== 'text') refuse({ line: key.line }, 'no-key');
      const before = entries.at(-1)?.value;
      // In `{ text: Wer gibt, mischt auch. }` YAML takes the rest of the sentence for a key.
      if (
        map.flow &&
        !pair.value &&
        before?.kind === 'text' &&
        /^[^:]*([^:] [^:]+|[.!?])$/.test(key.text.slice(0, 500))
      )
        before.text += `, ${key.text}`;
      else entries.push({ key: key.text, line: key.line, value });
    }
    return entries;
  }

  function convert(node: ParsedNode | null, depth: number): Tree {
    if (!node) return { kind: 'empty' };
    const line = lineAt(node.range[0]);
    grow(depth, isScalar(node) ? node.source.length : 0, line);
    if (isAlias(node)) {
      if (++aliases > MOST_ALIASES) refuse({ line }, 'runaway');
      return convert(anchors.get(node.source) ?? refuse({ line }, 'syntax', { text: shown(`*${node.source}`) }), depth);
    }
    if (node.anchor) anchors.set(node.anchor, node);
    if (isMap(node)) return { kind: 'map', line, entries: entriesOf(node, depth + 1) };
    if (isSeq(node)) return { kind: 'list', line, items: node.items.map((item) => convert(item, depth + 1)) };
    if (node.type !== 'PLAIN')
      return { kind: 'text', line, text: node.type?.startsWith('BLOCK') ? node.source.trim() : node.source };
    const hasMark = node.tag !== undefined || (node.anchor !== undefined && !aliased.has(node.anchor));
    const isCut = hasMark || /^ #\S/.test(source.slice(node.range[1], node.range[1] + 3));
    return /^(|~|null)$/i.test(node.source)
      ? { kind: 'empty', line }
      : { kind: 'text', line, text: unwrapped(node.source), isCut };
  }

  return convert(root, 0);
}

function refuseSyntax({ code, message }: YAMLError, line: number, rows: string[]): never {
  const unclosed = /Missing closing|must .*end with a/.test(message);
  // The parser notices an open bracket only further down.
  const isOpen = (row: string): boolean =>
    row.split(/[[{]/).length > row.split(/[\]}]/).length || row.split('"').length % 2 === 0 || /[:-] '[^']*$/.test(row);
  const at = (unclosed && rows.slice(0, line).findLastIndex(isOpen) + 1) || Math.min(line, rows.length);
  const place = { line: at, key: /^[\s-]*"?([\p{L}.]+)"?:/u.exec(rows[at - 1].slice(0, 200))?.[1] };
  if (unclosed) refuse(place, 'unclosed');
  const indentation = code === 'BAD_INDENT' || code === 'BLOCK_AS_IMPLICIT_KEY' || message.includes('same column');
  refuse(place, indentation ? 'indentation' : 'syntax', { text: shown(rows[at - 1].trim()) });
}

/** YAML or JSON, which is YAML too. */
export function parse(text: string): Tree {
  const lines = new LineCounter();
  const lineAt = (offset: number): number => lines.linePos(offset).line;
  // Repeated keys are found later, in any spelling.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const [source, aliased] = [mend(text), aliasesIn(text)];
  let found: Tree | undefined;
  for (const { contents, errors } of composer.compose(tokensOf(source, lines))) {
    if (errors.length > 0) refuseSyntax(errors[0], lineAt(errors[0].pos[0]), text.trimEnd().split('\n'));
    const tree = treeOf(contents, source, aliased, lineAt);
    if (tree.kind === 'empty') continue;
    if (found) refuse({ line: tree.line }, 'several-documents');
    found = tree;
  }
  return found ?? { kind: 'empty' };
}
