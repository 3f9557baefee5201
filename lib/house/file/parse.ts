import { Composer, Document, Lexer, LineCounter, Parser, isAlias, isMap, isNode, isSeq } from 'yaml';
import type { CST, YAMLError } from 'yaml';
import { aliasesIn, mend } from './mend';
import { refuse, shown, type Place } from './problem';
import { unwrapped } from './spelling';

/** A value, and where a message about it points. A scalar is still text: `007` and `no` can be names. */
export interface Entry extends Place {
  key: string;
  text?: string;
  /** YAML took a part of the text for a comment, an anchor or a tag. */
  isCut?: boolean;
  items?: Entry[];
  fields?: Entry[];
}

export const isEmpty = ({ text, items, fields }: Entry): boolean => (text ?? items ?? fields) === undefined;

export const MAX_FILE_BYTES = 256 * 1024;
const MOST_OPEN = 16;
/** In `{ text: Wer gibt, mischt auch. }` YAML takes the rest of the sentence for a key. */
const REST_OF_SENTENCE = /^[^:]*([^:] [^:]+|[.!?])$/;

function entryOf({ contents }: Document, source = '', aliased?: Set<string>, lines?: LineCounter): Entry {
  const anchors = new Map<string, Entry>();
  let copied = 0;

  function convert(node: unknown, inFlow = false): Entry {
    if (!isNode(node)) return { key: '' };
    const [start, end] = node.range ?? [0, 0];
    const entry: Entry = { key: '', line: lines?.linePos(start).line };
    if (isAlias(node)) {
      const meant = anchors.get(node.source) ?? refuse(entry, 'syntax', { text: shown(`*${node.source}`) });
      copied += JSON.stringify(meant).length;
      return copied > MAX_FILE_BYTES ? refuse(entry, 'runaway') : meant;
    }
    if (isSeq(node)) entry.items = node.items.map((item) => convert(item, node.flow));
    else if (isMap(node)) {
      entry.fields = [];
      for (const pair of node.items) {
        const [{ text: key, line }, before] = [convert(pair.key), entry.fields.at(-1)];
        if (key === undefined) refuse({ line }, 'no-key');
        const goesOn = node.flow && !pair.value && before?.text !== undefined;
        if (goesOn && REST_OF_SENTENCE.test(key.slice(0, 500))) before.text += `, ${key}`;
        else entry.fields.push({ ...convert(pair.value, node.flow), key, line });
      }
    } else if (node.type === 'PLAIN') {
      const hasMark = node.tag !== undefined || (node.anchor !== undefined && !aliased?.has(node.anchor));
      entry.isCut = hasMark || (inFlow ? /^ #\S/ : /^ #\d/).test(source.slice(end, end + 3));
      if (!/^(|~|null)$/i.test(String(node.value))) entry.text = unwrapped(String(node.value));
    } else if (node.value !== null)
      entry.text = node.type?.startsWith('BLOCK') ? String(node.value).trim() : String(node.value);
    if (node.anchor) anchors.set(node.anchor, entry);
    return entry;
  }

  return convert(contents);
}

function refuseSyntax({ code, message }: YAMLError, line: number, rows: string[]): never {
  const unclosed = /Missing closing|must .*end with a/.test(message);
  // The parser notices an open bracket only further down.
  const isOpen = (row: string): boolean =>
    row.split(/[[{]/).length > row.split(/[\]}]/).length || row.split('"').length % 2 === 0 || /[:-] '[^']*$/.test(row);
  const at = (unclosed && rows.slice(0, line).findLastIndex(isOpen) + 1) || Math.min(line, rows.length);
  const place = { line: at, key: /^[\s-]*"?([\p{L}.]+)"?:/u.exec(rows[at - 1].slice(0, 200))?.[1] };
  const indentation = code === 'BAD_INDENT' || code === 'BLOCK_AS_IMPLICIT_KEY' || message.includes('same column');
  refuse(place, unclosed ? 'unclosed' : indentation ? 'indentation' : 'syntax', { text: shown(rows[at - 1].trim()) });
}

/** Stops at runaway nesting and at the first stray sign. The parser would spend up to a minute on a file of those. */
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

/** YAML or JSON, which is YAML too. */
export function parse(text: string): Entry {
  const [source, aliased, lines] = [mend(text), aliasesIn(text), new LineCounter()];
  // Repeated keys are found later, in any spelling.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, resolveKnownTags: false });
  const entries = Array.from(composer.compose(tokensOf(source, lines)), (document) => {
    const [error] = document.errors;
    if (error) refuseSyntax(error, lines.linePos(error.pos[0]).line, text.trimEnd().split('\n'));
    return entryOf(document, source, aliased, lines);
  });
  const [first, second] = entries.filter((entry) => !isEmpty(entry));
  if (second) refuse(second, 'several-documents');
  return !first || first.fields?.length === 0 ? refuse({}, 'empty') : first;
}

export const entryOfObject = (value: unknown): Entry => entryOf(new Document(value, { aliasDuplicateObjects: false }));
