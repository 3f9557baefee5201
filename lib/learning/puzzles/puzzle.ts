import type { Task } from '@/lib/scenarios';

export const THEMES_BY_AREA = {
  rules: ['name-card', 'trick', 'order', 'legal', 'gespannt', 'who-may-bid', 'written'],
  bidding: [
    'raise',
    'hold',
    'counter-raise',
    'gespannt-decision',
    'two-scores',
    'bluff',
    'last-trick',
    'signs',
    'whole-game',
  ],
  play: ['announce', 'winning-card', 'deduce'],
} as const;

export type Area = keyof typeof THEMES_BY_AREA;
export type Theme = (typeof THEMES_BY_AREA)[Area][number];

export const AREAS = Object.keys(THEMES_BY_AREA) as Area[];
export const THEMES: readonly Theme[] = AREAS.flatMap((area) => THEMES_BY_AREA[area]);

export const isTheme = (text: unknown): text is Theme => THEMES.some((theme) => theme === text);
export const areaOf = (theme: Theme): Area =>
  AREAS.find((area) => THEMES_BY_AREA[area].some((each) => each === theme)) ?? 'rules';

/** A whole game takes a minute, and cannot be put on paper. */
export const isOneQuestion = (theme: Theme): boolean => theme !== 'whole-game';

/**
 * The moves that follow the reader's calls, up to the next decision. A key is the initials of all their calls so far:
 * `sr` is after staying once and then raising.
 */
export type Sequel = Record<string, string>;

export interface Puzzle {
  /** Made from the task, so the same puzzle has the same id wherever it comes from. */
  id: string;
  theme: Theme;
  /** An estimate from the position, on the scale of the player's rating: 1500 is middling. */
  difficulty: number;
  task: Task;
  /** In a whole game, the task is only the first decision. */
  sequel?: Sequel;
}
