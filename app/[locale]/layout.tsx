import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import '@/app/_shell/globals.css';
import { FlagsBeforePaint } from '@/app/_rules/FlagsBeforePaint';
import { LiveFlags } from '@/app/_rules/LiveFlags';
import { Footer } from '@/app/_shell/Footer';
import { Header } from '@/app/_shell/Header';
import { SITE_METADATA } from '@/app/_shell/metadata';
import { Motion } from '@/app/_shell/Motion';
import { StorageNotice } from '@/app/_storage/StorageNotice';
import { Words, getSpeaker } from '@/app/_words/server';
import { flagsOf } from '@/lib/house/flags';
import { DEFAULT_PRESET, PRESETS } from '@/lib/house/presets';
import { LOCALES, type Locale } from '@/lib/words';

export { SITE_VIEWPORT as viewport } from '@/app/_shell/metadata';
export const metadata: Metadata = { ...SITE_METADATA, title: { template: '%s · Watten', default: 'Watten' } };
export const dynamicParams = false;
export const generateStaticParams = (): { locale: Locale }[] => LOCALES.map((locale) => ({ locale }));

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { locale } = await getSpeaker();
  return (
    // The first script changes the flags before React starts.
    <html lang={locale} data-flags={flagsOf(PRESETS[DEFAULT_PRESET]).join(' ')} suppressHydrationWarning>
      <body>
        <FlagsBeforePaint />
        <Words of={['shell']}>
          <Motion>
            <LiveFlags />
            <Header />
            <main id="content">{children}</main>
            <Footer />
            <StorageNotice />
          </Motion>
        </Words>
      </body>
    </html>
  );
}
