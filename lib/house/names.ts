import { DIALECT_NAMES, type Dialect } from '@/lib/language/dialects';
import { NAME_KEYS, type Names } from '@/lib/language/name-keys';
import type { PresetId } from './settings/presets';

export const REGIONAL_DIALECTS: Record<PresetId, Dialect> = {
  standard: 'standard',
  bayern: 'bavarian',
  tirol: 'tyrolean',
  'tirol-kritisch': 'tyrolean',
  suedtirol: 'tyrolean',
  'suedtirol-blind': 'tyrolean',
  ladinisch: 'tyrolean',
};

/** The part of a rule set that says how its table talks. */
export interface Speech {
  base: PresetId;
  dialect?: boolean;
  names: Names;
}

export const dialectOf = ({ base, dialect }: Omit<Speech, 'names'>): Dialect =>
  dialect ? REGIONAL_DIALECTS[base] : 'standard';

/** Whether its region has words of its own that it does not use. */
export const keepsStandardWords = (set: Omit<Speech, 'names'>): boolean =>
  dialectOf(set) !== REGIONAL_DIALECTS[set.base];

/** The words on this table: the club's own over its region's. */
export function namesOf(set: Speech): Names {
  const regional = DIALECT_NAMES[dialectOf(set)];
  const spoken = NAME_KEYS.map((key) => [key, set.names[key]?.trim() ? set.names[key] : regional[key]]);
  return Object.fromEntries(spoken.filter(([, name]) => name));
}
