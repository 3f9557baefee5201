import type nouns from '@/content/de/nouns.json';
import type { Names } from './name-keys';

export type Gender = 'm' | 'f' | 'n' | 'pl';

/** `word` follows the definite article in the nominative; the other forms are given only where they differ. */
export interface Noun {
  word: string;
  gender?: Gender;
  bare?: string;
  acc?: string;
  dat?: string;
}

export type NounId = keyof typeof nouns;
export type Nouns = Record<NounId, Noun>;

/** The forms that the code asks of every language. */
export type Case = 'nom' | 'acc' | 'dat';

type Phrase = (noun: Noun) => string;

/** What a language needs to form a sentence. Every page loads it, so the sentences themselves are in `Texts`. */
export interface Grammar {
  /** The language's name for itself. */
  name: string;
  /** Whose conventions lists and dates follow, as a tag for `Intl`. */
  region: string;
  nouns: Nouns;
  card: (suit: string, rank: string) => string;
  /** A noun with its article, by what a token names after its colon. */
  forms: Record<Case, Phrase> & Record<string, Phrase>;
  /** The nouns that a club has renamed. */
  clubNouns: (names: Names) => Partial<Nouns>;
  /** A marked verb or "gespannt" in the club's word; undefined if it is neither. A label is a whole message. */
  clubVerb: (phrase: string, names: Names, isLabel: boolean) => string | undefined;
  /** What the glossary passes over before a word and at its end. */
  search: { articles: string[]; endings: string[] };
}

export const capitalise = (text: string): string => text.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
