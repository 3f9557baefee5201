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
