import { useRuleSet } from '@/app/_platform/rules/useRules';
import { patchStored, storeOf, useStored } from '@/app/_platform/storage/useStored';
import { patternOf, shownPattern } from '@/lib/house/pattern';
import type { RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';
import { SETTINGS } from '@/lib/storage/display-settings';
import type { Pattern } from '@/lib/storage/patterns';

export type Table = Pick<RuleSet, 'name' | 'base' | 'pattern'>;

/** The pattern to show at a table, by default the reader's. The reader's switch holds only at their own. */
export function usePattern(table?: Table): Pattern {
  const [own, { switched }] = [useRuleSet(), useStored(SETTINGS)];
  const isOwn = !table || (table.name === own.name && table.base === own.base && table.pattern === own.pattern);
  return isOwn ? shownPattern(own, switched) : patternOf(table);
}

export function switchPattern(to: Pattern): void {
  const from = patternOf(ruleSetOf(storeOf(ACTIVE_RULES).read()));
  patchStored(SETTINGS, { switched: from === to ? undefined : { from, to } });
}
