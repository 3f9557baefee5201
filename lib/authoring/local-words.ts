import type { Nodes, Parents, PhrasingContent, Root, Text } from 'mdast';
import { visitParents } from 'unist-util-visit-parents';
import { FORMS, NOUNS, TOKEN_PATTERN, expandNouns, type Locale } from '@/lib/language';
import { VERB_PATTERN } from '@/lib/language/local-verbs';
import { ContentError, type Place } from './content-error';

/** Words that have one reading when written plainly. */
const PLAIN: Record<string, string> = {
  Herz: 'H',
  Schell: 'S',
  Eichel: 'E',
  Laub: 'L',
  Sau: 'A',
  Weli: 'weli',
  Maxi: 'maxi',
  Belli: 'belli',
  Spitz: 'spitz',
  Rechte: 'rechte',
  Guter: 'guter',
};
const DECLINED = 'Rechten|Linken?|Kritischen?|Gute[nm]?';
const NOUN = String.raw`(?<![\p{L}])(?!(?<=[„“])\p{L}+[“”])(?:${Object.keys(PLAIN).join('|')}|${DECLINED})(?!\p{L})`;
const RENAMABLE = new RegExp(String.raw`(\[[^\]\n]*\]?)|(${NOUN})|${VERB_PATTERN}`, 'gu');

const ARTICLE: Record<Locale, RegExp> = {
  de: /(?<!\p{L})(?:d(?:er|ie|as|en|em|es)|(?:k?|[dms])ein(?:e[mnrs]?)?|(?:eur|ihr|unser|jed|dies|welch)e[mnrs]?|euer|zu[mr]|beim|vom|im|am|ins|ans|aufs) (?:\p{Ll}{3,}e[mnrs]? )?$/iu,
  en: /\ban? $/i,
};
// In "der Herz-Ober" the article belongs to the rank.
const OWN_GENDER = /^-(?!Sau)/;

function tokenFor(word: string, before: string, after: string, locale: Locale, place: Place): string {
  // "Gute Karten" and "Linke Hand" are ordinary German.
  if (
    locale === 'de' &&
    /^(Gute|Linke|Rechte|Kritische)/.test(word) &&
    /^ \p{Lu}/u.test(after) &&
    /(^|[.!?:] )$/.test(before)
  )
    return word;
  const article = ARTICLE[locale].exec(before)?.[0];
  // An adjective may stand between article and noun, but a capitalised word is a noun of its own.
  const governs = article && !/ \p{Lu}/u.test(article) && !(locale === 'de' && OWN_GENDER.test(after));
  if (governs)
    throw new ContentError(
      place,
      `a club may rename "${article}${word}"; write it with its article as a token, such as [rechte:acc] or [LA:ein]`,
    );
  if (Object.hasOwn(PLAIN, word)) return `[${PLAIN[word]}]`;
  throw new ContentError(
    place,
    `"${word}" needs a token that gives its number and case, such as [linke:ein] or [linken:dat]`,
  );
}

function checkToken(token: string, locale: Locale, place: Place): string {
  if (new RegExp(`^${TOKEN_PATTERN}$`).test(token) && expandNouns(locale, NOUNS[locale], token) !== token) return token;
  throw new ContentError(
    place,
    `${token} is no token; name a card or a noun, and after a colon one of ${FORMS.join(', ')}`,
  );
}

/** Text and what a club may rename, alternating. `lead` is what precedes the text in its paragraph. */
export function splitWords(text: string, locale: Locale, start: Place, lead = ''): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const { 0: found, 1: token, 2: noun, index } of text.matchAll(RENAMABLE)) {
    const before = text.slice(0, index);
    const place = { ...start, line: start.line + before.split('\n').length - 1 };
    const after = text.slice(index + found.length);
    const word = noun ? tokenFor(noun, (lead + before).replace(/\s+/g, ' '), after, locale, place) : found;
    pieces.push(text.slice(from, index), token ? checkToken(token, locale, place) : word);
    from = index + found.length;
  }
  return [...pieces, text.slice(from)];
}

const wordElement = (of: string): PhrasingContent => ({
  type: 'mdxJsxTextElement',
  name: 'Word',
  attributes: [{ type: 'mdxJsxAttribute', name: 'of', value: of }],
  children: [],
});

const isUsual = (node: Nodes): boolean => 'name' in node && node.name === 'Usual';

/** Turns tokens and renamable words into `<Word>`, which speaks with the reader's names. */
export function markWords(file: string, locale: Locale, tree: Root): void {
  const replacements: [Parents, Text, PhrasingContent[]][] = [];
  let lead = '';
  visitParents(tree, (node, parents) => {
    if (node.type === 'paragraph' || node.type === 'heading' || node.type === 'mdxJsxFlowElement') lead = '';
    if (node.type === 'mdxJsxTextElement' && node.children.length === 0) lead += '…';
    if (node.type !== 'text') return;
    const place = { file, line: node.position?.start.line ?? 1 };
    // What is said only of the standard words may use them freely, so only its tokens count.
    const isFree = parents.some(isUsual) && !node.value.includes('[');
    const pieces = isFree ? [node.value] : splitWords(node.value, locale, place, lead);
    lead += node.value;
    const nodes = pieces.map((value, index): PhrasingContent =>
      index % 2 ? wordElement(value) : { type: 'text', value },
    );
    replacements.push([parents[parents.length - 1], node, nodes]);
  });
  for (const [{ children }, node, nodes] of replacements) {
    const siblings: Nodes[] = children;
    siblings.splice(siblings.indexOf(node), 1, ...nodes);
  }
}
