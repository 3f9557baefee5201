import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { PageWithoutLanguage } from './_shell/PageWithoutLanguage';
import { FONTS } from '@/app/_shell/fonts';
import '@/app/_shell/globals.css';
import { SITE_METADATA } from '@/app/_shell/metadata';
import { pathOf, withBase } from './_platform/browser/paths';
import { FIRST_LOCALE, GRAMMARS, LOCALES, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';

const SPEAKERS = LOCALES.map((locale) => createSpeaker(locale, messagesFor(locale)));

export const metadata: Metadata = {
  ...SITE_METADATA,
  title: SPEAKERS.map(({ t }) => t('shell.missing.title')).join(' · '),
};

/** A static host has one 404 page, so it speaks every language. */
export default function NotFound(): ReactNode {
  return (
    <html className={FONTS} lang={FIRST_LOCALE} suppressHydrationWarning>
      <body>
        <PageWithoutLanguage cards={['back', 'back', 'S6']}>
          {SPEAKERS.map(({ locale, t }, index) => {
            const Heading = index === 0 ? 'h1' : 'h2';
            return (
              <section key={locale} lang={locale}>
                <Heading>{t('shell.missing.title')}</Heading>
                <p>{t('shell.missing.text')}</p>
                <nav aria-label={GRAMMARS[locale].name}>
                  <a href={withBase(pathOf(locale))}>{t('shell.missing.start')}</a>
                  <a href={withBase(pathOf(locale, 'lessons'))}>{t('shell.missing.lessons')}</a>
                </nav>
              </section>
            );
          })}
        </PageWithoutLanguage>
      </body>
    </html>
  );
}
