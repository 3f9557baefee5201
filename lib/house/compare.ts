import { RuleError, attempt, type Rules } from '@/lib/engine';
// eslint-disable-next-line project/layers -- The guest quiz asks the examples as tasks.
import { briefOf, type Task } from '@/lib/scenarios';
import { line, type Line } from '@/lib/language';
import { valueInForce } from './settings/applies';
import { clausesOf } from './clauses';
import { exampleOf, type Example } from './examples';
import type { RuleSet } from './rule-set';
import { settingLine } from './settings/sentences';
import { SETTING_KEYS, withSetting, type SettingKey, type SettingValue } from './settings/with-setting';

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

/** At these values nothing happens, just as at a table where the question never arises. */
const IDLE: Partial<Record<SettingKey, SettingValue>> = {
  weliAsSchlag: false,
  'follow.kritischRechte': false,
  'gespannt.minLead': 1,
  schlecken: false,
  maschine: false,
};

const playedAs = (rules: Rules, key: SettingKey): string => JSON.stringify(valueInForce(rules, key) ?? IDLE[key]);

const clausesFor = (set: RuleSet, key: SettingKey): string[] =>
  clausesOf(set)
    .filter(({ replaces }) => replaces === key)
    .map(({ text }) => text);

function lineFor(rules: Rules, key: SettingKey): Line {
  const value = valueInForce(rules, key);
  return value === null ? line('compare.moot') : settingLine(withSetting(rules, key, value), key);
}

/** Every setting that the two tables play or word differently, those in force at only one of them included. */
export function differencesOf(ours: RuleSet, theirs: RuleSet): Difference[] {
  const tables = [ours.rules, theirs.rules];
  return SETTING_KEYS.flatMap((key) => {
    const playsAlike = playedAs(ours.rules, key) === playedAs(theirs.rules, key);
    if (playsAlike && JSON.stringify(clausesFor(ours, key)) === JSON.stringify(clausesFor(theirs, key))) return [];
    const sideOf = (set: RuleSet): Side => ({
      clauses: clausesFor(set, key),
      line: lineFor(set.rules, key),
      example: playsAlike ? null : exampleOf(set.rules, key, tables),
    });
    return [{ key, ours: sideOf(ours), theirs: sideOf(theirs) }];
  });
}

/** Null for a task that cannot arise. */
function solutionOf(task: Task): string | null {
  const brief = attempt(() => briefOf(task));
  return brief instanceof RuleError || !('solution' in brief.evaluation) ? null : brief.evaluation.solution.join();
}

/** For a guest at their table: the examples in which the answer from home would be wrong, each once. */
export function guestQuiz(differences: readonly Difference[]): { home: Task; away: Task }[] {
  const questions = differences.flatMap(({ ours, theirs }) => {
    // The engine does not know a clause, so its answer could contradict one.
    if (ours.clauses.length + theirs.clauses.length > 0) return [];
    const [home, away] = [ours.example?.task?.(), theirs.example?.task?.()];
    if (!home || !away) return [];
    const [habit, right] = [solutionOf(home), solutionOf(away)];
    return habit !== null && right !== null && habit !== right ? [{ home, away }] : [];
  });
  return [...new Map(questions.map((question) => [JSON.stringify(question.away), question])).values()];
}
