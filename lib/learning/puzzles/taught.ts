import type { Rules, SettingKey } from '@/lib/engine';
import { themesFor } from './offered';
import type { Theme } from './puzzle';

/** The settings that a whole theme is about. An entry with a final dot stands for its group. */
const SUBJECTS: Partial<Record<Theme, readonly (SettingKey | 'follow.' | 'bidding.' | 'gespannt.')[]>> = {
  legal: ['follow.'],
  gespannt: ['target', 'gespannt.within', 'gespannt.effect'],
  'counter-raise': ['bidding.max'],
  'gespannt-decision': ['target', 'gespannt.'],
  'two-scores': ['target'],
  'last-trick': ['bidding.lastTrickLimit'],
  signs: ['deuten'],
  'whole-game': ['follow.', 'bidding.'],
  announce: ['announce', 'shownTogether'],
  deduce: ['announce'],
};

export const isAbout = (theme: Theme, keys: readonly SettingKey[] = []): boolean =>
  keys.some((key) => SUBJECTS[theme]?.some((each) => (each.endsWith('.') ? key.startsWith(each) : key === each)));

/** The themes for a club whose clauses replace these settings. Single puzzles of the others may be left out too. */
export const themesTaught = (rules: Rules, replaced?: readonly SettingKey[]): Theme[] =>
  themesFor(rules).filter((theme) => !isAbout(theme, replaced));
