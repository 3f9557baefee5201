import { perRules } from '@/lib/coach/playout/rules-cache';
import {
  RuleError,
  SETTINGS,
  attempt,
  cardsIn,
  checkPosition,
  checkRules,
  isInRange,
  settingOf,
  withSetting,
  type Position,
  type Rules,
  type SettingKey,
  type SettingRange,
  type SettingValue,
} from '@/lib/engine';
import { briefOf, rulesOfTask, type Task } from './registry';

/** Every other word, the neighbouring numbers, and for a list none, the usual one, or all that it can hold. */
function otherValues(rules: Rules, key: SettingKey): SettingValue[] {
  const value = settingOf(rules, key);
  const range: SettingRange = SETTINGS[key];
  const { oneOf = [], listOf, least } = range;
  const numbers = typeof value === 'number' ? [value - 1, value + 1] : least === undefined ? [] : [least];
  const values = listOf ? [[], SETTINGS[key].default, listOf] : [...oneOf, ...numbers];
  const distinct = new Map(values.filter((each) => isInRange(each, range)).map((each) => [String(each), each]));
  distinct.delete(String(value));
  return [...distinct.values()];
}

// The engine keeps its rankings with each record, so every task must be handed the same ones.
const variantsByKey = perRules(() => new Map<SettingKey, Rules[]>());

/** The same rules with this one setting changed, as far as that contradicts no other. */
export function variantsOf(rules: Rules, key: SettingKey): Rules[] {
  const known = variantsByKey(rules);
  const variants =
    known.get(key) ??
    otherValues(rules, key)
      .map((value) => attempt(() => checkRules(withSetting(rules, key, value))))
      .filter((each): each is Rules => !(each instanceof RuleError));
  known.set(key, variants);
  return variants;
}

/** What the coach would start from: the stake, and the role of each card in sight. */
function givensOf(position: Position): unknown {
  const { table, rankings, held } = checkPosition(position);
  const { value, offer, standing } = table.stake;
  const cards = position.schlag ? [...held.flat(), ...cardsIn(position.history)] : [];
  return [value, offer, standing.gespannt, cards.map((card) => rankings[0].role[card])];
}

/** The engine's answer, or for the coach's tasks the choice that it is given. */
const outcomeOf = (task: Task): string | RuleError =>
  attempt(() => {
    const { input, evaluation } = briefOf(task);
    if ('solution' in evaluation) return JSON.stringify(evaluation.solution);
    return task.kind === 'WhatToAnnounce'
      ? ''
      : JSON.stringify([input.options, givensOf(evaluation.question.position)]);
  });

/** Plain cards lie under an announcement that is never shown, so it does not matter that a table forbids it. */
const isUnshown = (task: Task, { refusal: { code } }: RuleError): boolean =>
  'plain' in task && !!task.plain && (code === 'schlag-not-in-deck' || code === 'weli-not-schlag');

const under = (task: Task, rules: Rules): Task =>
  'position' in task ? { ...task, position: { ...task.position, rules } } : { ...task, rules };

/** Those of the settings that the task rests on: another value would change its answer, or make it impossible. */
export function settingsBehind(task: Task, keys: readonly SettingKey[]): SettingKey[] {
  const own = keys.length > 0 && outcomeOf(task);
  if (typeof own !== 'string') return [];
  function changesIt(rules: Rules): boolean {
    const other = outcomeOf(under(task, rules));
    return other instanceof RuleError ? !isUnshown(task, other) : other !== own;
  }
  return keys.filter((key) => variantsOf(rulesOfTask(task), key).some(changesIt));
}

export const restsOn = (task: Task, keys: readonly SettingKey[] = []): boolean => settingsBehind(task, keys).length > 0;
