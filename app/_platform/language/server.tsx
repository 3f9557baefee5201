import type { Metadata } from 'next';
import { locale as rootLocale } from 'next/root-params';
import type { ReactNode } from 'react';
import {
  FIRST_LOCALE,
  createSpeaker,
  isLocale,
  type Locale,
  type MessageKey,
  type Namespace,
  type Speaker,
} from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { WordsProvider } from './WordsProvider';

export const speakerFor = (locale: Locale): Speaker => createSpeaker(locale, messagesFor(locale));

export async function getSpeaker(): Promise<Speaker> {
  const locale: unknown = await rootLocale();
  return speakerFor(isLocale(locale) ? locale : FIRST_LOCALE);
}

/** A page's `generateMetadata`, from the messages of its title and description. */
export const metadataFrom = (title: MessageKey, description: MessageKey) => async (): Promise<Metadata> => {
  const { t } = await getSpeaker();
  return { title: t(title), description: t(description) };
};

/** Sends the named namespaces to the client components below it. */
export async function Words({ of, children }: { of: readonly Namespace[]; children: ReactNode }): Promise<ReactNode> {
  const { locale } = await getSpeaker();
  return (
    <WordsProvider locale={locale} messages={messagesFor(locale, of)}>
      {children}
    </WordsProvider>
  );
}

/** What a page with a scenario needs. */
export const SCENARIO_WORDS = ['scenario', 'table', 'task', 'reason', 'refusal', 'coach'] as const;
/** What a page with the path to a first Partie needs. */
export const PATH_WORDS = ['friday', 'course', 'sheet'] as const;
/** What a page with a rule sheet needs. */
export const SHEET_WORDS = ['sheet', 'setting', 'mode'] as const;
