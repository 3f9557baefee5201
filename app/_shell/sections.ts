/** The parts of the site, in the order of the menu. Each is a route and has `shell.nav.*` messages. */
export const SECTIONS = ['lessons', 'trainer', 'tafel', 'referee', 'analysis', 'rules'] as const;
export type Section = (typeof SECTIONS)[number];
