import de from '@/content/de/nouns.json';
import en from '@/content/en/nouns.json';
import { WELI, isCard, rankOf, suitOf } from '@/lib/engine';
import type { Locale } from './locale';

export type Gender = 'm' | 'f' | 'n' | 'pl';

/** `word` follows the definite article in the nominative; the other forms are given only where they differ. */
export interface Noun {
  word: string;
  gender?: Gender;
  bare?: string;
  acc?: string;
  dat?: string;
}

export type NounId = keyof typeof de;
export type Nouns = Record<NounId, Noun>;

export const NOUNS: Record<Locale, Nouns> = { de: de as Nouns, en };

const GERMAN_ARTICLES = {
  nom: { m: 'der', f: 'die', n: 'das', pl: 'die' },
  acc: { m: 'den', f: 'die', n: 'das', pl: 'die' },
  dat: { m: 'dem', f: 'der', n: 'dem', pl: 'den' },
  ein: { m: 'ein', f: 'eine', n: 'ein', pl: '' },
  einen: { m: 'einen', f: 'eine', n: 'ein', pl: '' },
  einem: { m: 'einem', f: 'einer', n: 'einem', pl: '' },
  kein: { m: 'kein', f: 'keine', n: 'kein', pl: 'keine' },
  keinen: { m: 'keinen', f: 'keine', n: 'kein', pl: 'keine' },
  /** The dative plural without an article: "von zwei Linken". */
  von: { m: '', f: '', n: '', pl: '' },
  dein: { m: 'dein', f: 'deine', n: 'dein', pl: 'deine' },
} satisfies Record<string, Record<Gender, string>>;

type Form = keyof typeof GERMAN_ARTICLES;

export const FORMS = Object.keys(GERMAN_ARTICLES) as Form[];

function englishArticle(form: Form, word: string): string {
  if (form.startsWith('ein')) return /^[AEIOU]/i.test(word) ? 'an' : 'a';
  if (form.startsWith('kein')) return 'no';
  if (form === 'von') return '';
  return form === 'dein' ? 'your' : 'the';
}

function germanWord({ word, gender, bare, acc, dat }: Noun, form: Form): string {
  if (form === 'nom') return word;
  if (form === 'dat' || form === 'einem' || form === 'von') return dat ?? word;
  if (gender === 'pl') return (form.startsWith('ein') && bare) || word;
  if (form === 'acc') return acc ?? word;
  return (form.endsWith('en') && gender === 'm' ? acc : bare) ?? word;
}

function inflect(locale: Locale, noun: Noun, form: Form): string {
  if (locale === 'en') return `${englishArticle(form, noun.word)} ${noun.word}`.trim();
  return `${GERMAN_ARTICLES[form][noun.gender ?? 'm']} ${germanWord(noun, form)}`.trim();
}

function nounFor(locale: Locale, nouns: Nouns, id: string): Noun | undefined {
  if (id === WELI || id === 'W') return nouns.weli;
  if (!isCard(id)) return Object.hasOwn(nouns, id) ? nouns[id as NounId] : undefined;
  const rank = nouns[rankOf(id)];
  const suit = nouns[suitOf(id)].word + (locale === 'de' ? '-' : ' ');
  const [word, bare, acc, dat] = [rank.word, rank.bare, rank.acc, rank.dat].map((form) => suit + (form ?? rank.word));
  return { word, bare, acc, dat, gender: rank.gender };
}

export const capitalise = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());

export const TOKEN_PATTERN = String.raw`\[\w+(?::\w+)?\]`;

/**
 * Writes out cards and game words: `[HO]` is "Herz-Ober", `[HO:acc]` "den Herz-Ober", `[rechte:Nom]` "Die Rechte".
 * The message picks the case and the noun brings its gender, so a club can rename a word and keep the grammar.
 */
export function expandNouns(locale: Locale, nouns: Nouns, text: string): string {
  return text.replace(new RegExp(TOKEN_PATTERN, 'g'), (token) => {
    const [id, written] = token.slice(1, -1).split(':');
    const noun = nounFor(locale, nouns, id);
    if (!noun) return token;
    if (!written) return noun.bare ?? noun.word;
    const form = written.toLowerCase();
    if (!Object.hasOwn(GERMAN_ARTICLES, form)) return token;
    const phrase = inflect(locale, noun, form as Form);
    return form === written ? phrase : capitalise(phrase);
  });
}
