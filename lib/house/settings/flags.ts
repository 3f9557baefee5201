import { SETTINGS, SETTING_KEYS, isInRange, settingOf, type Rules, type SettingKey } from '@/lib/engine';
import { isNot, type FlagTest } from './definition';
import { DEFINITIONS } from './definitions';

function testsOf(key: SettingKey): Record<string, FlagTest> {
  const own = isInRange(false, SETTINGS[key]) && { [key.replace(/.*\./, '')]: isNot('false') };
  return { ...own, ...DEFINITIONS[key].flags };
}

/**
 * The closed list of what `<If>` can ask about the reader's rules. The tests are data, because
 * the script that runs before the first paint applies them too.
 */
export const FLAG_TESTS = SETTING_KEYS.flatMap((key) =>
  Object.entries(testsOf(key)).map(([flag, test]) => [flag, key, ...test] as const),
);

export const FLAGS = FLAG_TESTS.map(([flag]) => flag);

export const isFlag = (name: string): boolean => FLAGS.includes(name);

export const flagsOf = (rules: Rules): string[] =>
  FLAG_TESTS.flatMap(([flag, key, matches, ...values]) => {
    const text = String(settingOf(rules, key));
    return [text, ...text.split(',')].some((each) => values.includes(each)) === matches ? flag : [];
  });

/** What an `<If>` asks: all of `all` hold, none of `none`, and no clause replaces a setting that it `states`. */
export interface Condition {
  all: readonly string[];
  none: readonly string[];
  states?: readonly string[];
}

/** Whatever turns on a flag states that flag's setting. */
export function conditionOf({ not, states, ...wanted }: { not?: string; states?: string }): Condition {
  const [all, none] = [Object.keys(wanted), not?.split(' ') ?? []];
  const flagged = FLAG_TESTS.flatMap(([flag, key]) => (all.includes(flag) || none.includes(flag) ? key : []));
  return { all, none, states: [...new Set([...flagged, ...(states?.split(' ') ?? [])])] };
}

/** Rules as a lesson goes by them: with the settings that the club's clauses replace. */
export type LessonRules = Rules & { replaced?: readonly SettingKey[] };

export function holds({ all, none, states = [] }: Condition, rules: LessonRules): boolean {
  if (rules.replaced?.some((key) => states.includes(key))) return false;
  const flags = flagsOf(rules);
  return all.every((flag) => flags.includes(flag)) && !none.some((flag) => flags.includes(flag));
}
