export interface GlossaryEntry {
  id: string;
  term: string;
  text: string;
  /** Regional words for the same thing. */
  also: string[];
}

/** "Schoenere", "schonere" and "Schönere" are one word to someone in a hurry. */
const folded = (text: string): string =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/([aou])e/g, '$1')
    .replaceAll('ß', 'ss');

/** Entries that are called so come before those that only mention it. */
export function searchGlossary(entries: readonly GlossaryEntry[], query: string): GlossaryEntry[] {
  const wanted = folded(query.trim());
  const called = entries.filter(({ term, also }) => [term, ...also].some((name) => folded(name).includes(wanted)));
  return [...called, ...entries.filter((entry) => !called.includes(entry) && folded(entry.text).includes(wanted))];
}
