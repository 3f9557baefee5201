import { useRuleSet } from '@/app/_platform/rules/useRules';
import { replacedIn } from '@/lib/house/clauses';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { themesTaught } from '@/lib/learning/puzzles/taught';

/** The themes that the reader can practise. */
export function useThemes(): Theme[] {
  const set = useRuleSet();
  return themesTaught(set.rules, replacedIn(set));
}
