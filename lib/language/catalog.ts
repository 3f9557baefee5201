import type * as first from '@/content/de/messages';
import { FIRST_LOCALE, type Locale } from './locale';
import * as texts from './texts';

export type Namespace = keyof typeof first;
export type MessageKey = { [Name in Namespace]: keyof (typeof first)[Name] }[Namespace];
export type Messages = Partial<Record<MessageKey, string>>;

/** Every language is typed as the first, so a missing message does not compile. */
export interface Texts {
  messages: typeof first;
  /** By id. `inLessons` lists the words and tokens that open the entry. */
  glossary: Record<string, { term: string; text: string; inLessons?: string[] }>;
}

/** For the build and the command line. A page gets only the namespaces it names, in its own language. */
export const TEXTS: Record<Locale, Texts> = texts;

export const NAMESPACES = Object.keys(TEXTS[FIRST_LOCALE].messages) as Namespace[];

export const messagesFor = (locale: Locale, namespaces: readonly Namespace[] = NAMESPACES): Messages =>
  Object.assign({}, ...namespaces.map((namespace) => TEXTS[locale].messages[namespace]));
