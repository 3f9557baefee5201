import type { Locale } from '@/lib/language';

/** For addresses that do not go through `next/link`, which adds the base path itself. */
export const withBase = (path: string): string => `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}${path}`;

export const pathOf = (locale: Locale, ...parts: string[]): string => `/${[locale, ...parts].join('/')}/`;

export const LOGO = withBase('/cards/logo.svg');
