/** A club's text without control characters, which no page can print. Tabs and line breaks stay. */
export const printable = (text: string): string =>
  text.replace(/\r\n?|[\v\f\u0085]/g, '\n').replace(/[^\P{Cc}\t\n]/gu, '');

// No `**` may stand inside, so that each try ends at the next one and the time stays linear.
const BOLD = /\*\*([^\s*][^*]*(?:\*[^*]+)*)(?<!\s)\*\*/;

/** A clause in runs that are plain and bold by turns. Every other sign is the club's own. */
export const runsOf = (text: string): string[] => text.split(BOLD);
