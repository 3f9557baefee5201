import type { MetadataRoute } from 'next';
import { THEME_COLOR } from '@/app/_shell/metadata';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { LOCALES, createSpeaker, isLocale, type Locale } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';

export const dynamic = 'force-static';
export const generateStaticParams = (): { locale: Locale }[] => LOCALES.map((locale) => ({ locale }));

/** One app, which opens in the language that it was installed from. */
function manifestOf(locale: Locale): MetadataRoute.Manifest {
  return {
    id: withBase('/'),
    scope: withBase('/'),
    start_url: withBase(pathOf(locale)),
    lang: locale,
    name: 'Watten',
    short_name: 'Watten',
    description: createSpeaker(locale, messagesFor(locale)).t('start.lead'),
    display: 'standalone',
    theme_color: THEME_COLOR,
    background_color: THEME_COLOR,
    icons: [
      { src: withBase('/icon-192.png'), sizes: '192x192', type: 'image/png' },
      { src: withBase('/icon-512.png'), sizes: '512x512', type: 'image/png' },
      { src: withBase('/icon-maskable.png'), sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}

export async function GET(_: Request, { params }: { params: Promise<{ locale: string }> }): Promise<Response> {
  const { locale } = await params;
  return isLocale(locale) ? Response.json(manifestOf(locale)) : new Response(null, { status: 404 });
}
