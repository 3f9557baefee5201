import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { AddressTags } from '@/app/_shell/AddressTags';
import { PageWithoutLanguage } from '@/app/_shell/PageWithoutLanguage';
import { SITE_METADATA } from '@/app/_shell/metadata';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { speakerFor } from '@/app/_platform/language/server';
import { FALLBACK_LOCALE, FIRST_LOCALE, GRAMMARS, LOCALES } from '@/lib/language';

export const metadata: Metadata = {
  ...SITE_METADATA,
  title: 'Watten',
  description: speakerFor(FIRST_LOCALE).t('start.lead'),
};

// The first of the browser's languages that the site speaks.
const REDIRECT = `location.replace(${JSON.stringify(withBase('/'))}+(navigator.languages.map(l=>l.slice(0,2)).find(l=>${JSON.stringify(LOCALES)}.includes(l))||'${FALLBACK_LOCALE}')+'/')`;

export default function ChooseLanguage(): ReactNode {
  return (
    <PageWithoutLanguage cards={['S7', 'HK', 'E7']}>
      <script dangerouslySetInnerHTML={{ __html: REDIRECT }} />
      <AddressTags />
      <h1>Watten</h1>
      <nav>
        {LOCALES.map((locale) => (
          <a key={locale} href={withBase(pathOf(locale))} lang={locale} hrefLang={locale}>
            {GRAMMARS[locale].name}
          </a>
        ))}
      </nav>
    </PageWithoutLanguage>
  );
}
