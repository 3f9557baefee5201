import type { Metadata, Viewport } from 'next';
import type { Locale } from '@/lib/language';
import { LOGO, pathOf, withBase } from '@/app/_platform/browser/paths';

export const THEME_COLOR = '#15382a';
export const SITE_VIEWPORT: Viewport = { themeColor: THEME_COLOR };

// Next fills a link preview's title and description in from the page's own.
export const SITE_METADATA: Metadata = {
  icons: { icon: { url: LOGO, type: 'image/svg+xml' }, apple: withBase('/icon-apple.png') },
  openGraph: { type: 'website', siteName: 'Watten' },
  twitter: { card: 'summary_large_image' },
};

export const languageMetadata = (locale: Locale): Metadata => ({
  ...SITE_METADATA,
  title: { template: '%s · Watten', default: 'Watten' },
  manifest: withBase(`${pathOf(locale)}app.webmanifest`),
});
