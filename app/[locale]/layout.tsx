import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { FONTS } from '@/app/_shell/fonts';
import '@/app/_shell/globals.css';
import { PatternNotice, StorageNotice, UpdateNotice } from '@/app/_shell/notices/Notices';
import { LivePattern } from '@/app/_platform/pattern/LivePattern';
import { PatternBeforePaint } from '@/app/_platform/pattern/PatternBeforePaint';
import { FlagsBeforePaint } from '@/app/_platform/rules/FlagsBeforePaint';
import { LiveFlags } from '@/app/_platform/rules/LiveFlags';
import { AddressTags } from '@/app/_shell/AddressTags';
import { Footer } from '@/app/_shell/Footer';
import { Header } from '@/app/_shell/Header';
import { languageMetadata } from '@/app/_shell/metadata';
import { TapGuard } from '@/app/_ui/controls/TapGuard';
import { KeepNoticeBetweenPages } from '@/app/_shell/notices/KeepNotice';
import { Words, getSpeaker } from '@/app/_platform/language/server';
import { flagsOf } from '@/lib/house/settings/flags';
import { DEFAULT_PRESET, PRESETS } from '@/lib/house/settings/presets';
import { LOCALES, type Locale } from '@/lib/language';

export { SITE_VIEWPORT as viewport } from '@/app/_shell/metadata';
export const generateMetadata = async (): Promise<Metadata> => languageMetadata((await getSpeaker()).locale);
export const dynamicParams = false;
export const generateStaticParams = (): { locale: Locale }[] => LOCALES.map((locale) => ({ locale }));

export default async function Layout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const { locale } = await getSpeaker();
  return (
    // The first script changes the flags before React starts.
    <html
      className={FONTS}
      lang={locale}
      data-flags={flagsOf(PRESETS[DEFAULT_PRESET]).join(' ')}
      suppressHydrationWarning
    >
      <body>
        <FlagsBeforePaint />
        <PatternBeforePaint />
        <AddressTags />
        <Words of={['shell', 'pattern']}>
          <LiveFlags />
          <LivePattern />
          <Header />
          <KeepNoticeBetweenPages />
          <main id="content">{children}</main>
          <Footer />
          <PatternNotice />
          <StorageNotice />
          <UpdateNotice />
          <TapGuard />
        </Words>
      </body>
    </html>
  );
}
