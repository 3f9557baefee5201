import { useStored } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { Rules } from '@/lib/engine';
import { ACTIVE_RULES, rulesOf } from '@/lib/storage/active-rules';

/** The reader's rules: the same object until they change. */
export const useRules = (): Rules => rulesOf(useStored(ACTIVE_RULES));

export function useRulesName(): string {
  return useSpeaker().t(`shell.preset.${useStored(ACTIVE_RULES).base}`);
}
