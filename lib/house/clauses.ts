import type { SettingKey, Settings } from '@/lib/engine';
import { applies } from './settings/applies';
import type { LessonRules } from './settings/flags';
import type { RuleSet } from './rule-set';

export type Clause = RuleSet['clauses'][number] & { number: number };

/** Even where a counter-raise can never arise, a reader must learn that a gespannt team may not bid. */
export const hasSentence = (settings: Settings, key: SettingKey): boolean =>
  applies(settings, key) || key === 'gespannt.mayCounter';

/** The clauses in force, numbered as on the sheet. One that words a setting which cannot apply rests with it. */
export const clausesOf = ({ rules, clauses }: RuleSet): Clause[] =>
  clauses
    .filter(({ replaces }) => !replaces || hasSentence(rules, replaces))
    .map((clause, index) => ({ ...clause, number: index + 1 }));

export const clausesFor = (set: RuleSet, key: SettingKey): Clause[] =>
  clausesOf(set).filter(({ replaces }) => replaces === key);

export const isReplaced = (set: RuleSet, key: SettingKey): boolean => clausesFor(set, key).length > 0;

/** The settings that the club words for itself. The engine knows only their values, so nothing is taught from them. */
export const replacedIn = (set: RuleSet): SettingKey[] => [
  ...new Set(clausesOf(set).flatMap(({ replaces }) => replaces ?? [])),
];

export const lessonRulesOf = (set: RuleSet): LessonRules => ({ ...set.rules, replaced: replacedIn(set) });
