import bayern from '@/content/presets/bayern.json';
import ladinisch from '@/content/presets/ladinisch.json';
import standard from '@/content/presets/standard.json';
import suedtirolBlind from '@/content/presets/suedtirol-blind.json';
import suedtirol from '@/content/presets/suedtirol.json';
import tirolKritisch from '@/content/presets/tirol-kritisch.json';
import tirol from '@/content/presets/tirol.json';
import { checkRules, withDefaults, type Rules } from '@/lib/engine';
import { fingerprintOf } from '@/lib/storage/same';

export const PRESET_IDS = [
  'standard',
  'bayern',
  'tirol',
  'tirol-kritisch',
  'suedtirol',
  'suedtirol-blind',
  'ladinisch',
] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const DEFAULT_PRESET = 'standard' satisfies PresetId;

// A file lists what differs from the defaults. A test holds each file against the schema, which keeps the schema off the pages.
const preset = (data: object): Rules => checkRules(withDefaults(data));

export const PRESETS: Record<PresetId, Rules> = {
  standard: preset(standard),
  bayern: preset(bayern),
  tirol: preset(tirol),
  'tirol-kritisch': preset(tirolKritisch),
  suedtirol: preset(suedtirol),
  'suedtirol-blind': preset(suedtirolBlind),
  ladinisch: preset(ladinisch),
};

export const isPresetId = (text: unknown): text is PresetId => PRESET_IDS.some((id) => id === text);

// The order of keys depends on where a record came from, and the order within `mayKeep` and `talk` means nothing.
const canonical = (rules: Rules): string =>
  fingerprintOf({
    ...rules,
    talk: rules.talk.toSorted(),
    follow: { ...rules.follow, mayKeep: rules.follow.mayKeep.toSorted() },
  });

export const sameRules = (a: Rules, b: Rules): boolean => a === b || canonical(a) === canonical(b);

/** The preset with exactly these settings, if there is one. */
export const presetOf = (rules: Rules): PresetId | undefined => PRESET_IDS.find((id) => sameRules(PRESETS[id], rules));
