import { useRuleSet } from '@/app/_platform/rules/useRules';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { TAFEL_RECENT, edited, openTafel, type Action, type TafelState } from '@/lib/play/tafel/actions';
import { TAFEL, type Evening } from '@/lib/play/tafel/evening';

export type Act = (change: (state: TafelState, now: number) => TafelState) => void;
export type Edit = (action: Action, change: (evening: Evening) => Evening, field?: string) => void;

export function useTafel(): { state: TafelState; act: Act; edit: Edit } {
  const ruleSet = useRuleSet();
  const state = openTafel(useStored(TAFEL), useStored(TAFEL_RECENT), ruleSet);
  const act: Act = (change) => {
    const [evenings, recent] = [storeOf(TAFEL), storeOf(TAFEL_RECENT)];
    const next = change(openTafel(evenings.read(), recent.read(), ruleSet), Date.now());
    evenings.update(() => [...next.past, next.evening]);
    recent.update(() => next.recent);
  };
  return { state, act, edit: (action, change, field) => act((each, now) => edited(each, action, change, now, field)) };
}
