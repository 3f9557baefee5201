import { useMemo } from 'react';
import { useRuleSet } from '@/app/_rules/useRules';
import { storeOf, useStored } from '@/app/_storage/useStored';
import type { RuleSet } from '@/lib/house/rule-set';
import { TAFEL, isBlank, newEvening, type Evening } from '@/lib/tafel/evening';

export type ChangeEvening = (change: (evening: Evening) => Evening) => void;

/** Until something is written, the Tafel follows the active rules. */
function onTheTafel(evenings: readonly Evening[], ruleSet: RuleSet, now: number): Evening {
  const last = evenings.at(-1);
  if (!last) return newEvening(ruleSet, now);
  return isBlank(last) ? { ...last, ruleSet, startedAt: now } : last;
}

export function useEvening(): { evening: Evening; past: Evening[]; change: ChangeEvening; startAnother: () => void } {
  const [evenings, ruleSet] = [useStored(TAFEL), useRuleSet()];
  return {
    evening: useMemo(() => onTheTafel(evenings, ruleSet, 0), [evenings, ruleSet]),
    past: evenings.slice(0, -1).reverse(),
    change: (change) =>
      storeOf(TAFEL).update((stored) => [
        ...stored.slice(0, -1),
        { ...change(onTheTafel(stored, ruleSet, Date.now())), updatedAt: Date.now() },
      ]),
    startAnother: () =>
      storeOf(TAFEL).update((stored) => [
        ...stored.filter((evening) => !isBlank(evening)),
        newEvening(ruleSet, Date.now(), stored.at(-1)),
      ]),
  };
}
