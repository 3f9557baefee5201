import { readFileSync } from 'node:fs';
import { LineCounter, parseDocument, type Document, type ParsedNode } from 'yaml';
import { ContentError, type Place } from './content-error';

export interface YamlFile {
  document: Document.Parsed<ParsedNode>;
  /** The place of a character offset, as in a node's `range`. */
  placeAt: (offset?: number) => Place;
}

/** Throws a `ContentError` at the first syntax error. */
export function readYaml(file: string): YamlFile {
  const lineCounter = new LineCounter();
  const document = parseDocument(readFileSync(file, 'utf8'), { lineCounter, prettyErrors: false });
  const placeAt = (offset = 0): Place => ({ file, line: lineCounter.linePos(offset).line });
  const [error] = document.errors;
  if (error) throw new ContentError(placeAt(error.pos[0]), error.message);
  return { document, placeAt };
}
