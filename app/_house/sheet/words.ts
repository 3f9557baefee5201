/** What a page with a rule sheet needs. */
export const SHEET_WORDS = ['sheet', 'setting'] as const;
