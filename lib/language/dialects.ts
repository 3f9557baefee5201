import words from '@/content/de/dialects.json';
import type { Names } from './name-keys';

export type Dialect = keyof typeof words;

/** What each region says in place of the standard words, written as a club's names are. */
export const DIALECT_NAMES: Record<Dialect, Names> = words;

export const DIALECTS = Object.keys(words) as Dialect[];
