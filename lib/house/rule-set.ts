import * as z from 'zod/mini';
import { PENALTY_MODES, PENALTY_SEQUELS } from '@/lib/engine';
import type { Versioned } from '@/lib/storage/store';
import { PRESETS, PRESET_IDS, type PresetId } from './presets';
import { rulesSchema } from './schema';
import { SETTING_KEYS } from './settings';

export const NAME_KEYS = [
  'herz',
  'schell',
  'eichel',
  'laub',
  'sau',
  'kritische',
  'maxi',
  'belli',
  'spitz',
  'weli',
  'rechte',
  'linke',
  'guter',
  'ausschaffen',
  'annehmen',
  'aufgeben',
  'gespannt',
] as const;
export type NameKey = (typeof NAME_KEYS)[number];

const penaltySchema = z.object({
  offence: z.string(),
  /** `stake` is what the game is worth at that moment. */
  points: z.union([z.int().check(z.gte(0)), z.literal('stake')]),
  mode: z.enum(PENALTY_MODES),
  then: z.enum(PENALTY_SEQUELS),
});

export const ruleSetSchema = z.object({
  /** Empty for a plain preset. */
  name: z.string(),
  base: z.enum(PRESET_IDS),
  /** Every setting's value, so that correcting a preset changes no club's rules. */
  rules: rulesSchema,
  /** The settings that the club named; the others are shown as taken from the preset. */
  decided: z.array(z.enum(SETTING_KEYS)),
  /** Null for the default: a misdeal and looking early, 2 each, credited. */
  penalties: z.nullable(z.array(penaltySchema)),
  signals: z.array(z.object({ sign: z.string(), means: z.string() })),
  /** As the club wrote them; a noun may carry its article. */
  names: z.partialRecord(z.enum(NAME_KEYS), z.string()),
  /** Simple Markdown. One that `replaces` a setting stands in for that setting's sentence. */
  clauses: z.array(z.object({ text: z.string(), replaces: z.optional(z.enum(SETTING_KEYS)) })),
  /** The day of the last change, such as 2026-12-24. */
  date: z.optional(z.iso.date()),
});

/** A table's rules, with all that its sheet holds beyond card logic. */
export type RuleSet = z.infer<typeof ruleSetSchema>;
export type HousePenalty = z.infer<typeof penaltySchema>;

export const RULES_LINK: Versioned<RuleSet> = { version: 1, schema: ruleSetSchema };

const plainSet = (base: PresetId): RuleSet => ({
  name: '',
  base,
  rules: PRESETS[base],
  decided: [],
  penalties: null,
  signals: [],
  names: {},
  clauses: [],
});

export const PRESET_SETS = Object.fromEntries(PRESET_IDS.map((id) => [id, plainSet(id)])) as Record<PresetId, RuleSet>;
