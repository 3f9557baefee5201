import { pick, pickWeighted, seededRandom, type Random } from '@/lib/engine';
import { THEMES, areaOf, isOneQuestion, isTheme, type Theme } from '@/lib/learning/puzzles/puzzle';
import { tallyOf } from './strengths';
import { dueReviews, skillOf, type Training } from './training';

/** `puzzle` opens one from a link and goes on mixed. `two` is mixed, at a table of two. */
const MODES = ['mixed', 'bidding', 'review', 'daily', 'streak', 'sprint', 'puzzle', 'two'] as const;
export type Drill = (typeof MODES)[number] | Theme;
export const DRILLS: readonly Drill[] = [...MODES, ...THEMES];

export const isDrill = (text: string): text is Drill => DRILLS.some((drill) => drill === text);

export const LEVELS = { easier: -300, normal: 0, harder: 300 } as const;
export type Level = keyof typeof LEVELS;

/** What kind of puzzle should come next. */
export interface Wish {
  theme: Theme;
  difficulty?: number;
  /** Fixed for the puzzle of the day. */
  seed?: string;
  review?: { idea: string; link?: string };
}

export interface Moment {
  training: Training;
  offered: readonly Theme[];
  level: Level;
  /** Puzzles solved in this streak or sprint. */
  run: number;
  previous: Theme | null;
  now: number;
  /** The player's calendar day, such as 2026-12-24. */
  day: string;
}

const REVIEW_SHARE = 0.3;
const STREAK = { from: 900, step: 60, rulesOnly: 4 };
const SPRINT_THEMES: readonly Theme[] = ['trick', 'trick', 'order'];

function themesOfDrill(drill: Drill, offered: readonly Theme[]): Theme[] {
  if (isTheme(drill)) return offered.filter((theme) => theme === drill);
  if (drill === 'sprint') return SPRINT_THEMES.filter((theme) => offered.includes(theme));
  const brisk = drill === 'daily' || drill === 'streak' ? offered.filter(isOneQuestion) : offered;
  return brisk.filter((theme) => (drill !== 'bidding' && drill !== 'daily') || areaOf(theme) === 'bidding');
}

/** Bidding is the heart, and a theme comes up more often the more it is missed. */
function weightOf(training: Training, theme: Theme): number {
  const { right, total } = tallyOf(training.themes[theme]);
  const missed = (total - right + 1) / (total + 3);
  return (theme === 'raise' || theme === 'hold' ? 2.5 : 1) * (0.15 + missed);
}

function pickTheme(themes: readonly Theme[], { training, previous }: Moment, random: Random): Theme {
  // A sitting opens with a single question.
  const fits = (theme: Theme): boolean => (previous ? theme !== previous : isOneQuestion(theme));
  const choices = themes.length > 1 ? themes.filter(fits) : themes;
  return pickWeighted(choices, (theme) => weightOf(training, theme), random);
}

/** Null when the drill has nothing to offer: no review is due, or its theme makes no sense under these rules. */
export function wishFor(drill: Drill, moment: Moment, random: Random): Wish | null {
  const { training, offered, level, run, now, day } = moment;
  const themes = themesOfDrill(drill, offered);
  if (themes.length === 0) return null;
  const atRating = (theme: Theme): Wish => ({
    theme,
    difficulty: training.ratings[skillOf(theme)].rating + LEVELS[level],
  });

  const [due] = dueReviews(training, offered, now);
  if (drill === 'review' || (drill === 'mixed' && due && random() < REVIEW_SHARE)) {
    return due ? { ...atRating(due.theme), review: { idea: due.idea, link: due.link } } : null;
  }
  if (drill === 'daily') return { theme: pick(themes, seededRandom(day)), seed: day };
  if (drill === 'sprint') return { theme: pick(themes, random), difficulty: STREAK.from + (STREAK.step / 2) * run };
  if (drill !== 'streak') return atRating(pickTheme(themes, moment, random));
  const unlocked = themes.filter((theme) => run >= STREAK.rulesOnly || areaOf(theme) === 'rules');
  return { theme: pickTheme(unlocked, moment, random), difficulty: STREAK.from + STREAK.step * run };
}
