/** The words that a club may replace with its own. */
export const NAME_KEYS = [
  'herz',
  'schell',
  'eichel',
  'laub',
  'sau',
  'kritische',
  'maxi',
  'belli',
  'spitz',
  'weli',
  'rechte',
  'linke',
  'guter',
  'ausschaffen',
  'annehmen',
  'aufgeben',
  'gespannt',
] as const;
export type NameKey = (typeof NAME_KEYS)[number];

/** A club's own words, as it wrote them. */
export type Names = Partial<Record<NameKey, string>>;

const LONGEST_NAME = 100;

/** Empty where the standard word stays. A whole text given as a name would be repeated on every card. */
export function nameIn(names: Names, key: NameKey): string {
  const name = names[key]?.trim() ?? '';
  return name.length > LONGEST_NAME ? '' : name;
}
