import { SETTING_KEYS, withSetting, type Rules, type SettingKey } from '@/lib/engine';
import { line, type Line } from '@/lib/language';
import { valueInForce } from './settings/applies';
import { clausesFor } from './clauses';
import { exampleOf, type Example } from './examples';
import type { RuleSet } from './rule-set';
import { DEFINITIONS } from './settings/definitions';
import { settingLine } from './settings/sentences';

/** One setting at one table. */
export interface Side {
  /** The club's own words for it, in their order. */
  clauses: string[];
  /** How the engine plays it. */
  line: Line;
  /** Null where only the clauses differ. */
  example: Example | null;
}

export interface Difference {
  key: SettingKey;
  ours: Side;
  theirs: Side;
}

const playedAs = (rules: Rules, key: SettingKey): string =>
  JSON.stringify(valueInForce(rules, key) ?? DEFINITIONS[key].idle);

const textsFor = (set: RuleSet, key: SettingKey): string[] => clausesFor(set, key).map(({ text }) => text);

function lineFor(rules: Rules, key: SettingKey): Line {
  const value = valueInForce(rules, key);
  return value === null ? line('compare.moot') : settingLine(withSetting(rules, key, value), key);
}

/** Every setting that the two tables play or word differently, those in force at only one of them included. */
export function differencesOf(ours: RuleSet, theirs: RuleSet): Difference[] {
  const tables = [ours.rules, theirs.rules];
  return SETTING_KEYS.flatMap((key) => {
    const playsAlike = playedAs(ours.rules, key) === playedAs(theirs.rules, key);
    if (playsAlike && JSON.stringify(textsFor(ours, key)) === JSON.stringify(textsFor(theirs, key))) return [];
    const sideOf = (set: RuleSet): Side => ({
      clauses: textsFor(set, key),
      line: lineFor(set.rules, key),
      example: playsAlike ? null : exampleOf(set.rules, key, tables),
    });
    return [{ key, ours: sideOf(ours), theirs: sideOf(theirs) }];
  });
}
