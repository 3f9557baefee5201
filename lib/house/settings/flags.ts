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

/** What an `<If>` asks: all of `all` hold, and none of `none`. */
export interface Condition {
  all: readonly string[];
  none: readonly string[];
}

export function conditionOf({ not, ...wanted }: { not?: string }): Condition {
  return { all: Object.keys(wanted), none: not?.split(' ') ?? [] };
}

export function holds({ all, none }: Condition, rules: Rules): boolean {
  const flags = flagsOf(rules);
  return all.every((flag) => flags.includes(flag)) && !none.some((flag) => flags.includes(flag));
}
