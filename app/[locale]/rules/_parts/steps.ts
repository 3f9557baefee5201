import { SETTING_KEYS, type SettingKey } from '@/lib/engine';
import { QUESTION_STEPS, type QuestionStep } from '@/lib/house/settings/definition';
import { DEFINITIONS } from '@/lib/house/settings/definitions';

export const STEPS = [...QUESTION_STEPS, 'penalties', 'words', 'tournament', 'clauses', 'done'] as const;
export type Step = (typeof STEPS)[number];

export const isQuestionStep = (step: Step): step is QuestionStep => QUESTION_STEPS.some((each) => each === step);

export const isRare = (key: SettingKey): boolean => DEFINITIONS[key].editor[2] === 'rare';

const rankOf = (key: SettingKey): number => DEFINITIONS[key].editor[1];

export const keysOf = (step: Step): SettingKey[] =>
  SETTING_KEYS.filter((key) => DEFINITIONS[key].editor[0] === step).toSorted((a, b) => rankOf(a) - rankOf(b));
