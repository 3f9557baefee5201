import type { Card } from '@/lib/engine';

/** The parts of the site, in the order of the menu. Each is a route and has `shell.nav.*` and `start.about.*` messages. */
export const EMBLEMS = {
  lessons: 'HA',
  trainer: 'EO',
  table: 'HK',
  analysis: 'LU',
  tafel: 'E10',
  referee: 'SK',
  rules: 'S6',
  glossary: 'LA',
} satisfies Record<string, Card>;

export type Section = keyof typeof EMBLEMS;
export const SECTIONS = Object.keys(EMBLEMS) as Section[];
