import { useMemo } from 'react';
import { storeOf, useStored } from '@/app/_storage/useStored';
import type { RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, chooseRuleSet } from '@/lib/storage/active-rules';
import { RULE_SETS, addEntry, keptEntries, sameRuleSet } from '@/lib/storage/rule-sets';

/** The rule sets on this device, newest first, each in its last playable state. */
export function useSavedRuleSets(): { id: string; set: RuleSet }[] {
  const entries = useStored(RULE_SETS);
  return useMemo(() => keptEntries(entries), [entries]);
}

/** Saves a new rule set and returns its id. */
export function saveRuleSet(set: RuleSet): string {
  // `crypto.randomUUID` is missing on a club's plain-HTTP host.
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  storeOf(RULE_SETS).update((entries) => addEntry(entries, id, set, Date.now()));
  return id;
}

export function activateRuleSet(id: string): void {
  const entry = storeOf(RULE_SETS)
    .read()
    .find((saved) => saved.id === id);
  if (entry) storeOf(ACTIVE_RULES).update(() => chooseRuleSet(id, entry.set));
}

/** Saves the set unless an equal one exists, makes it active and returns its id. */
export function adoptRuleSet(set: RuleSet): string {
  const equal = keptEntries(storeOf(RULE_SETS).read()).find((entry) => sameRuleSet(entry.set, set));
  const id = equal?.id ?? saveRuleSet(set);
  activateRuleSet(id);
  return id;
}
