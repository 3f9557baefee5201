import type { Locale } from '@/lib/language';

/** For addresses that do not go through `next/link`, which adds the base path itself. */
export const withBase = (path: string): string => `${process.env.NEXT_PUBLIC_BASE_PATH ?? ''}${path}`;

export const pathOf = (locale: Locale, ...parts: string[]): string => `/${[locale, ...parts].join('/')}/`;

/** A card, a suit sign, `back` or `logo`. */
export const pictureOf = (name: string): string => withBase(`/cards/${name}.svg`);
