export const WORKER_FILE = 'sw.js';

/** From a page to the waiting release. */
export const TAKE_OVER = 'take-over';
/** Its refusal: another tab still needs the old release's files. */
export const OTHER_TABS = 'other-tabs';
