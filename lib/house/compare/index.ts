import { seededRandom, type Rules } from '@/lib/engine';
import type { Task } from '@/lib/scenarios';
import { applies } from '../applies';
import { SETTING_KEYS, settingOf, withSetting, type SettingKey, type SettingValue } from '../settings';
import type { Outcome, Probe } from './probe';
import { PROBES } from './probes';

export interface Example {
  shown: Probe['shown'];
  ours: Outcome;
  theirs: Outcome;
}

const TRIES = 1500;

const textOf = (key: SettingKey, value: SettingValue): string =>
  String(key === 'follow.mayKeep' ? [value].flat().sort() : value);

/** A setting that has no effect at one table differs only through the setting that switches it off. */
export function differingSettings(ours: Rules, theirs: Rules): SettingKey[] {
  const isOn = (rules: Rules, key: SettingKey): boolean => applies(rules, key) && settingOf(rules, key) === true;
  const counts = (key: SettingKey): boolean =>
    (applies(ours, key) && applies(theirs, key)) || (!key.includes('.') && isOn(ours, key) !== isOn(theirs, key));
  return SETTING_KEYS.filter(
    (key) => textOf(key, settingOf(ours, key)) !== textOf(key, settingOf(theirs, key)) && counts(key),
  );
}

/** A situation that comes out differently at the two tables, and would not without this setting. The search is seeded and bounded. */
export function findExample(key: SettingKey, ours: Rules, theirs: Rules): Example | null {
  const makeProbe = PROBES[key];
  if (!makeProbe) return null;
  // One setting borrowed from the other table may contradict the rest, which does no harm to a single question.
  const borrowing = (table: Rules, from: Rules): Rules => withSetting(table, key, settingOf(from, key)) as Rules;
  const [oursLikeTheirs, theirsLikeOurs] = [borrowing(ours, theirs), borrowing(theirs, ours)];
  const random = seededRandom(key);
  for (let tries = 0; tries < TRIES; tries++) {
    const { outcomeAt, shown } = makeProbe(random, [ours, theirs]);
    const [here, there] = [outcomeAt(ours), outcomeAt(theirs)];
    if (!here || !there || here.gist === there.gist) continue;
    if (outcomeAt(oursLikeTheirs)?.gist === there.gist || outcomeAt(theirsLikeOurs)?.gist === here.gist)
      return { shown, ours: here, theirs: there };
  }
  return null;
}

/** For a guest at their table: the examples in which the answer from home would be wrong. */
export const guestQuiz = (examples: readonly Example[], theirs: Rules): Task[] =>
  examples.flatMap((example) =>
    'taskAt' in example.shown && example.ours.answer !== example.theirs.answer ? [example.shown.taskAt(theirs)] : [],
  );
