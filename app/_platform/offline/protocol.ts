import type { Pattern } from '@/lib/storage/patterns';

export const WORKER_FILE = 'sw.js';

/** From a page to the waiting release. */
export const TAKE_OVER = 'take-over';
/** Its refusal: another tab still needs the old release's files. */
export const OTHER_TABS = 'other-tabs';

/** A page sends the name of its pattern, and a port for the answer whether this file is now stored. */
export const packFileOf = (pattern: Pattern): string => `cards/${pattern}.json`;
