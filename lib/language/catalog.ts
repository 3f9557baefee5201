import * as de from '@/content/de/messages';
import * as en from '@/content/en/messages';
import type { Locale } from './locale';

export type Namespace = keyof typeof de;
export type MessageKey = { [Name in Namespace]: keyof (typeof de)[Name] }[Namespace];
export type Messages = Partial<Record<MessageKey, string>>;

// English is typed as German, so a missing translation does not compile.
const CATALOGS: Record<Locale, typeof de> = { de, en };

export const NAMESPACES = Object.keys(de) as Namespace[];

/** For the server and the command line. A page gets only the namespaces it names, to stay light. */
export const messagesFor = (locale: Locale, namespaces: readonly Namespace[] = NAMESPACES): Messages =>
  Object.assign({}, ...namespaces.map((namespace) => CATALOGS[locale][namespace]));
