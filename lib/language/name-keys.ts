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
