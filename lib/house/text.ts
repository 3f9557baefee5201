/**
 * A club's text without what no page can print: control characters, and accents beyond Unicode's 30 on one letter,
 * which a browser takes minutes to stack. Tabs and line breaks stay.
 */
export const printable = (text: string): string =>
  text
    .replace(/\r\n?|[\v\f\u0085]/g, '\n')
    .replace(/[^\P{Cc}\t\n]/gu, '')
    .replace(/([\p{M}\p{Cf}]{30})[\p{M}\p{Cf}]+/gu, '$1');

// No `**` may stand inside, so that each try ends at the next one and the time stays linear.
const BOLD = /\*\*([^\s*][^*]*(?:\*[^*]+)*)(?<!\s)\*\*/;

/** A clause in runs that are plain and bold by turns. Every other sign is the club's own. */
export const runsOf = (text: string): string[] => text.split(BOLD);

const MOST_SLUG_LETTERS = 50;

/** Letters, digits and hyphens only, so that no name makes a path. It may be empty. */
export function slugOf(name: string): string {
  const spelled = name
    .normalize('NFC')
    .toLowerCase()
    .replace(/[äöü]/g, (letter) => `${letter.normalize('NFD')[0]}e`)
    .replaceAll('ß', 'ss')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '');
  return (spelled.match(/[a-z\d]+/g) ?? []).join('-').slice(0, MOST_SLUG_LETTERS).replace(/-$/, '');
}
