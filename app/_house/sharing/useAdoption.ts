import { withoutDeviceFields } from '@/app/_house/sheet/sheet-link';
import { adoptRuleSet } from '@/app/_platform/rules/rule-sets';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { PRESET_SETS, type RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, choosePreset } from '@/lib/house/stores/active-rules';
import { RULE_SETS, namesakeOf, sameRuleSet, type SavedRuleSet } from '@/lib/house/stores/rule-sets';

interface Adoption {
  /** Whether the reader already learns under these rules. */
  isOwn: boolean;
  /** Another version of them on this device, to ask about first. */
  present?: SavedRuleSet;
  adopt: () => void;
}

export function useAdoption(set: RuleSet): Adoption {
  const own = useRuleSet();
  // An older link to a plain preset lacks the region's words, and still means that preset.
  const isPreset = sameRuleSet({ ...set, dialect: true }, PRESET_SETS[set.base]);
  const namesake = namesakeOf(useStored(RULE_SETS), set, useStored(ACTIVE_RULES).id);
  return {
    isOwn: sameRuleSet(withoutDeviceFields(own), isPreset ? PRESET_SETS[set.base] : set),
    present: isPreset ? undefined : namesake,
    adopt: () => (isPreset ? storeOf(ACTIVE_RULES).update(() => choosePreset(set.base)) : adoptRuleSet(set)),
  };
}
