import de from '@/content/messages/de/nouns.json';
import en from '@/content/messages/en/nouns.json';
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
  dein: { m: 'dein', f: 'deine', n: 'dein', pl: 'deine' },
} satisfies Record<string, Record<Gender, string>>;

type Form = keyof typeof GERMAN_ARTICLES;

function englishArticle(form: Form, word: string): string {
  if (form === 'dein') return 'your';
  if (form !== 'ein' && form !== 'einen') return 'the';
  return /^[AEIOU]/i.test(word) ? 'an' : 'a';
}

function inflect(locale: Locale, noun: Noun, form: Form): string {
  if (locale === 'en') return `${englishArticle(form, noun.word)} ${noun.word}`;
  const word = { nom: noun.word, acc: noun.acc, dat: noun.dat, ein: noun.bare, einen: noun.acc, dein: noun.bare }[form];
  return `${GERMAN_ARTICLES[form][noun.gender ?? 'm']} ${word ?? noun.word}`.trim();
}

function nounFor(locale: Locale, nouns: Nouns, id: string): Noun | undefined {
  if (id === WELI || id === 'W') return nouns.weli;
  if (!isCard(id)) return Object.hasOwn(nouns, id) ? nouns[id as NounId] : undefined;
  const rank = nouns[rankOf(id)];
  return { word: nouns[suitOf(id)].word + (locale === 'de' ? '-' : ' ') + rank.word, gender: rank.gender };
}

const TOKEN = /\[(\w+)(?::(\w+))?\]/g;

/**
 * Writes out cards and game words: `[HO]` is "Herz-Ober", `[HO:acc]` "den Herz-Ober", `[rechte:Nom]` "Die Rechte".
 * The message picks the case and the noun brings its gender, so a club can rename a word and keep the grammar.
 */
export function expandNouns(locale: Locale, nouns: Nouns, text: string): string {
  return text.replace(TOKEN, (token, id: string, written: string | undefined) => {
    const noun = nounFor(locale, nouns, id);
    if (!noun) return token;
    if (!written) return noun.bare ?? noun.word;
    const form = written.toLowerCase();
    if (!Object.hasOwn(GERMAN_ARTICLES, form)) return token;
    const phrase = inflect(locale, noun, form as Form);
    return form === written ? phrase : phrase[0].toUpperCase() + phrase.slice(1);
  });
}
