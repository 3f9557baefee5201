import type { Pattern } from '@/lib/storage/patterns';
import type { RuleSet } from './rule-set';
import { DEFAULT_PRESET, type PresetId } from './settings/presets';

export const REGIONAL_PATTERNS: Record<PresetId, Pattern> = {
  standard: 'tell',
  bayern: 'bavarian',
  tirol: 'tell',
  'tirol-kritisch': 'tell',
  suedtirol: 'salzburg',
  'suedtirol-blind': 'salzburg',
  ladinisch: 'tell',
};

export const DEFAULT_PATTERN = REGIONAL_PATTERNS[DEFAULT_PRESET];

/** The cards on this table: those that the club names, or else its region's. */
export const patternOf = ({ pattern, base }: Pick<RuleSet, 'pattern' | 'base'>): Pattern =>
  pattern ?? REGIONAL_PATTERNS[base];

/** The table's cards, unless the reader has switched away from them. */
export function shownPattern(
  set: Pick<RuleSet, 'pattern' | 'base'>,
  switched?: { from: Pattern; to: Pattern },
): Pattern {
  return switched?.from === patternOf(set) ? switched.to : patternOf(set);
}
