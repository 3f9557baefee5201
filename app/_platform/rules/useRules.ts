import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Rules } from '@/lib/engine';
import type { RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';

/** The reader's rule set: the same object until it changes. */
export const useRuleSet = (): RuleSet => ruleSetOf(useStored(ACTIVE_RULES));

export const useRules = (): Rules => useRuleSet().rules;

export function useRulesName(): string {
  const { t } = useSpeaker();
  const { name, base } = useRuleSet();
  return name || t(`shell.preset.${base}`);
}
