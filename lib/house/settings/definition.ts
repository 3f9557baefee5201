import type { SettingKey, SettingValue, Settings } from '@/lib/engine';
import type { Test } from './conditions';

/** The editor's steps that ask for settings. */
export const QUESTION_STEPS = ['cards', 'announcing', 'following', 'points'] as const;
export type QuestionStep = (typeof QUESTION_STEPS)[number];

/** The sections of the sheet. */
export const TOPICS = ['deal', 'announce', 'ranking', 'tricks', 'bidding', 'gespannt', 'scoring', 'deuten'] as const;
export type Topic = (typeof TOPICS)[number];

/** Whether the setting's value, as text, or one item of its list, must be among these or must not. */
export type FlagTest = readonly [matches: boolean, ...values: string[]];

export const is = (...values: string[]): FlagTest => [true, ...values];
export const isNot = (...values: string[]): FlagTest => [false, ...values];

/** What the editor, the sheet, the comparison and the lessons need to know of a setting, beside its values. */
export interface Definition {
  /** A step's questions are asked by rank. A rare one is folded away. */
  editor: readonly [step: QuestionStep, rank: number, rare?: 'rare'];
  sheet: Topic;
  /** False where the other settings leave it no effect. */
  applies: Test;
  /** What it amounts to, if that can differ from its value. Undefined leaves it at that; null says that it changes nothing. */
  amountsTo?: (settings: Settings, applies: boolean) => SettingValue | null | undefined;
  /** At this value nothing happens, just as at a table where the question never arises. */
  idle?: SettingValue;
  /** The setting that this one only fine-tunes. */
  refines?: SettingKey;
  /** Where the sheet is silent on it, unless the club decided it: a beginner need not read of each unplayed extra. */
  unsaid?: Test;
  /** Where the preset's value is this project's choice, since the sources are silent or disagree. */
  ours?: Test;
  /** Where the crib card states it. */
  crib?: Test;
  /** For a lesson's `<If>`. A setting that can be `false` has a flag of its own name anyway. */
  flags?: Record<string, FlagTest>;
}
