/** The three ways in which the cards are drawn: Doppeldeutsch, Bavarian and Einfachdeutsch. */
export const PATTERNS = ['tell', 'bavarian', 'salzburg'] as const;
export type Pattern = (typeof PATTERNS)[number];

export const isPattern = (name: unknown): name is Pattern => PATTERNS.some((pattern) => pattern === name);
