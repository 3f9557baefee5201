import { useMemo } from 'react';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Rules } from '@/lib/engine';
import { lessonRulesOf } from '@/lib/house/clauses';
import type { LessonRules } from '@/lib/house/settings/flags';
import type { RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';

/** The reader's rule set: the same object until it changes. */
export const useRuleSet = (): RuleSet => ruleSetOf(useStored(ACTIVE_RULES));

export const useRules = (): Rules => useRuleSet().rules;

/** For choosing what to teach. Never put them into a task or a store. */
export function useLessonRules(): LessonRules {
  const set = useRuleSet();
  return useMemo(() => lessonRulesOf(set), [set]);
}

export function useRulesName(): string {
  const { t } = useSpeaker();
  const { name, base } = useRuleSet();
  return name || t(`shell.preset.${base}`);
}
