import { useMemo } from 'react';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { dayOf } from '@/lib/house/dates';
import type { RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, chooseRuleSet } from '@/lib/house/stores/active-rules';
import {
  RULE_SETS,
  addEntry,
  deleteEntry,
  equalEntry,
  keptEntries,
  namesakeOf,
  type SavedRuleSet,
} from '@/lib/house/stores/rule-sets';

/** The rule sets on this device, newest first, each in its last playable state. */
export function useSavedRuleSets(): SavedRuleSet[] {
  const entries = useStored(RULE_SETS);
  return useMemo(() => keptEntries(entries), [entries]);
}

/** Saves a new rule set, with today's date if it has none, and returns its id. The one it replaces goes to the bin. */
export function saveRuleSet(set: RuleSet, replacing?: string): string {
  // `crypto.randomUUID` is missing on a club's plain-HTTP host.
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const now = Date.now();
  const dated = { ...set, date: set.date ?? dayOf(now) };
  storeOf(RULE_SETS).update((entries) =>
    addEntry(replacing ? deleteEntry(entries, replacing, now) : entries, id, dated, now),
  );
  return id;
}

export function activateRuleSet(id: string): void {
  const entry = storeOf(RULE_SETS)
    .read()
    .find((saved) => saved.id === id);
  if (entry) storeOf(ACTIVE_RULES).update(() => chooseRuleSet(id, entry.set));
}

/** The version on this device to ask about before `set` is adopted. */
export const presentVersionOf = (set: RuleSet): SavedRuleSet | undefined =>
  namesakeOf(storeOf(RULE_SETS).read(), set, storeOf(ACTIVE_RULES).read().id);

/** Saves the set unless an equal one exists, and makes it active. */
export function adoptRuleSet(set: RuleSet, replacing?: string): void {
  activateRuleSet(equalEntry(storeOf(RULE_SETS).read(), set)?.id ?? saveRuleSet(set, replacing));
}
