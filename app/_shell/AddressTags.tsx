'use client';

import { usePathname } from 'next/navigation';
import type { ReactNode } from 'react';
import { FALLBACK_LOCALE, LOCALES } from '@/lib/language';
import { withBase } from '@/app/_platform/browser/paths';

const ORIGIN = process.env.NEXT_PUBLIC_ORIGIN ?? '';
const addressOf = (path: string): string => ORIGIN + withBase(path);

/** The head's tags that hold addresses. Next's metadata would need each page to repeat its path, and an origin. */
export function AddressTags(): ReactNode {
  const path = usePathname();
  const inLanguage = path.replace(/^\/[^/]*\/?/, '');
  return (
    <>
      {ORIGIN && <link rel="canonical" href={addressOf(path)} />}
      {LOCALES.map((locale) => (
        <link key={locale} rel="alternate" hrefLang={locale} href={addressOf(`/${locale}/${inLanguage}`)} />
      ))}
      <link
        rel="alternate"
        hrefLang="x-default"
        href={addressOf(inLanguage ? `/${FALLBACK_LOCALE}/${inLanguage}` : '/')}
      />
      <meta property="og:image" content={addressOf('/preview.jpg')} />
    </>
  );
}
