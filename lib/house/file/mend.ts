import { fold, unwrapped } from './spelling';

const FREE_TEXT = /^(name|text|offen[cs]e|sign|means|clauses)$/;
const BULLET = /^( *)(-(?!-)|[–—−•·◦▪‣]|(?:\*|\d{1,3}[.)])(?=\s))(\s*)/;
const KEY = /^(["'„“”‚‘’]\p{L}[\p{L}\d._ -]{0,40}["'“”‘’]|\p{L}[\p{L}\d._ -]{0,40}?)\s?[:=：]\s*/u;
const QUOTED = /^("([^"\\]|\\[^])*"|'([^']|'')*')\s*(#.*)?$/;
/** Unlike the apostrophe of 's Wirtshaus. */
const OPEN_QUOTE = /^("[^"“”]*|'\p{Lu}\p{L}[^'’]*)$/u;
const ALIAS = /(?<=[\s[,])\*([\w-]+)(?= *($|[,\]}#]))/gm;
const BLOCK_HEADER = /^[|>][\d+-]{0,2}\s*(#.*)?$/;
/** A string in straight quotes, which is passed over; one in typographic quotes; or a comment. */
const FLOW_PIECE =
  /"(?:[^"\\\n]|\\.)*"?|([{[,:]\s{0,80})[„“”‚‘’«»]([^\n]{0,1000}?)[“”‘’«»"](?= *(?:[:\]}\n]|,\s*(?:[„“”‚‘«»"{[\]}]|\w+:)))|(?<=^|\s)\/\/.*/g;

const indentOf = (row: string): number => row.search(/\S|$/);
const isBlank = (row: string): boolean => /^\s*(#|$)/.test(row);
/** `#watten` and `# 3` belong to a text. Amid a clause's sentence any `#` does, unless two spaces set it off. */
const withoutComment = (row: string, isProse: boolean): string =>
  row
    .replace(
      isProse ? /(\t|\s\s)#(?!\d).*|(?<=^|[.!?]\s)#(?!\S|\s\d).*/ : /(\t|\s\s)#(?!\d).*|(^|\s)#(?!\S|\s\d).*/,
      '',
    )
    .trim();

/** Only an anchor that is used is one: "&Co" is a name. */
export const aliasesIn = (source: string): Set<string> =>
  new Set(Array.from(source.matchAll(ALIAS), ([, name]) => name));

/** Inside brackets: typographic quotes around keys and values, and the comments that people add to JSON. */
const mendFlow = (text: string): string =>
  text.replace(FLOW_PIECE, (piece, before?: string, inner?: string) => {
    if (before) return before + JSON.stringify(inner);
    return piece.startsWith('//') ? '' : piece;
  });

/** Quotes a club's sentence, in which YAML would take a colon, a star or a quotation mark for syntax. */
function mendText(rows: string[], aliases: Set<string>, isProse: boolean): string[] {
  const whole = rows.join('\n').trim();
  const swallowsKey = rows.slice(1).some((row) => /^\s*([\w.]+:|-)(\s|$)/.test(row));
  const isReference = aliases.has(/^(?:&|\*(?=[\w-]+\s*(?:#|$)))([\w-]+)/.exec(whole)?.[1] ?? '');
  if (QUOTED.test(whole) || OPEN_QUOTE.test(whole) || isReference || swallowsKey) return rows;
  const text = rows
    .filter((row) => !/^\s+#/.test(row))
    .map((row) => withoutComment(row, isProse))
    .join('\n')
    .trim()
    .replace(/\n(\n*)/g, (_, breaks: string) => breaks || ' ');
  return /^(|~|null)$/.test(text) ? rows : [JSON.stringify(unwrapped(text)), ...rows.slice(1).map(() => '')];
}

/** `[Entwurf] Regeln` is text, since a list ends with its bracket; so is `{Name} zahlt`. */
const isFlow = (rows: string[]): boolean => /^[[{]/.test(rows[0]) && !/^.[^[\]{}"']*[\]}]\s*[^\s#]/.test(rows[0]);

/** The rows after `start` that are indented further than `indent`. */
function continuation(rows: string[], start: number, indent: number): string[] {
  let end = start + 1;
  for (let next = end; next < rows.length; next++) {
    if (isBlank(rows[next])) continue;
    if (indentOf(rows[next]) <= indent) break;
    end = next + 1;
  }
  return rows.slice(start + 1, end);
}

/** Turns what people type into the YAML that they meant. Every line keeps its number. */
export function mend(source: string): string {
  const rows = source
    .split('\n')
    .map((row) => (/^```\w*\s*$/.test(row) ? '' : row.replace(/^[ \t]+/, (indent) => indent.replaceAll('\t', '  '))));
  if (/^\s*[{[]/.test(rows.find((row) => !isBlank(row) && !/^\s*(---|\/\/)/.test(row)) ?? ''))
    return mendFlow(rows.join('\n'));

  const aliases = aliasesIn(source);
  let clausesIndent: number | undefined;
  for (let at = 0; at < rows.length; at++) {
    if (isBlank(rows[at])) continue;
    const indent = indentOf(rows[at]);
    const bullet = BULLET.exec(rows[at]);
    const lead = ' '.repeat(indent) + (bullet ? '- '.padEnd(bullet[0].length - indent) : '');
    const rest = rows[at].slice(bullet?.[0].length ?? indent);
    if (!bullet && indent <= (clausesIndent ?? -1)) clausesIndent = undefined;

    const more = bullet && clausesIndent !== undefined ? continuation(rows, at, indent) : undefined;
    const isClause = more && ![rest, ...more].some((row) => /^\s*(["']?)(text|replaces)\1\s?:/i.test(row));
    const key = isClause ? null : KEY.exec(rest);
    const name = fold(key?.[1] ?? '');
    const head = key ? `${lead}${key[1]}: ` : lead;
    const value = rest.slice(key?.[0].length ?? 0);
    if (name === 'clauses') clausesIndent = indent;

    let mended = [value];
    const hasNoValue = name === 'clauses' ? isBlank(value) : value.startsWith('# ');
    const isText = isClause || (FREE_TEXT.test(name) && !hasNoValue);
    if (isText || /^[[{|>"']/.test(value)) {
      mended = mended.concat(continuation(rows, at, key ? lead.length : indent));
      if (isFlow(mended) && !(isClause && /^\[[^"']*\]$/.test(value))) mended = mendFlow(mended.join('\n')).split('\n');
      else if (isText && !BLOCK_HEADER.test(value))
        mended = mendText(mended, aliases, isClause || name === 'text' || name === 'clauses');
    }
    mended.forEach((row, offset) => (rows[at + offset] = offset === 0 ? head + row : row));
    at += mended.length - 1;
  }
  return rows.join('\n');
}
