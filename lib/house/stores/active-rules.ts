import * as z from 'zod/mini';
import { DEFAULT_PRESET, type PresetId } from '@/lib/house/settings/presets';
import { PRESET_SETS, ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { firstFormat } from '@/lib/storage/store';

// A whole copy of the rule set, so that the page's first script needs nothing else.
const activeRulesSchema = z.extend(ruleSetSchema, {
  /** Whether the reader has answered "Wo spielst du?". */
  chosen: z.boolean(),
  /** Its id among the device's rule sets; null for a preset. */
  id: z.nullable(z.string()),
});

export type ActiveRules = z.infer<typeof activeRulesSchema>;

export const choosePreset = (base: PresetId): ActiveRules => ({ ...PRESET_SETS[base], chosen: true, id: null });
export const chooseRuleSet = (id: string, set: RuleSet): ActiveRules => ({ ...set, chosen: true, id });

export const ACTIVE_RULES = firstFormat('watten.rules', activeRulesSchema, {
  ...choosePreset(DEFAULT_PRESET),
  chosen: false,
});

/** Someone who chose a preset gets that preset's corrections. */
export const ruleSetOf = (active: ActiveRules): RuleSet => (active.id === null ? PRESET_SETS[active.base] : active);
