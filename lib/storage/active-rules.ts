import * as z from 'zod/mini';
import type { Rules } from '@/lib/engine';
import { DEFAULT_PRESET, PRESETS, PRESET_IDS, type PresetId } from '@/lib/house/presets';
import { rulesSchema } from '@/lib/house/schema';
import type { Format } from './store';

const activeRulesSchema = z.object({
  /** Whether the reader has answered "Wo spielst du?". */
  chosen: z.boolean(),
  base: z.enum(PRESET_IDS),
  /** Every setting, so that the page's first script can read it without the presets. */
  rules: rulesSchema,
});

export type ActiveRules = z.infer<typeof activeRulesSchema>;

export const choosePreset = (base: PresetId): ActiveRules => ({ chosen: true, base, rules: PRESETS[base] });

export const ACTIVE_RULES: Format<ActiveRules> = {
  key: 'watten.rules',
  version: 1,
  schema: activeRulesSchema,
  empty: { ...choosePreset(DEFAULT_PRESET), chosen: false },
};

/** Someone who chose a preset gets that preset's corrections. */
export const rulesOf = (active: ActiveRules): Rules => PRESETS[active.base];
