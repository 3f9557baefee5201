import { inflateSync, strFromU8, strToU8 } from 'fflate';
import { hasPartners, playersAt, type Rules, type Seating } from '@/lib/engine';
import { tablesForTwo, type StoredWeights, type WeightTable } from './tables-for-two';

/** A duty to follow on every trump lead changes play enough to need numbers of its own. */
export const FAMILIES = ['free', 'duty'] as const;
export type Family = (typeof FAMILIES)[number];
export const familyOf = (rules: Rules): Family => (rules.follow.when === 'trumpf-led' ? 'duty' : 'free');

/** Unpacks a set when it is first asked for. One that is not fitted yet is all zeros. */
export function weightsFrom<Name extends string>(
  forFour: StoredWeights,
  table: WeightTable,
  size: number,
): (name: Name, seating: Seating) => Float32Array {
  const unpacked = new Map<string, Float32Array>();
  return (name, seating) => {
    const key = `${name} ${playersAt(seating)}`;
    let weights = unpacked.get(key);
    if (weights) return weights;
    const { step, sets } = hasPartners(seating) ? forFour : tablesForTwo()[table];
    unpacked.set(key, (weights = new Float32Array(size)));
    const packed = sets[name];
    const steps = packed ? (JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as number[]) : [];
    for (let index = 0; index < Math.min(size, steps.length); index++) weights[index] = steps[index] * step;
    return weights;
  };
}

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
