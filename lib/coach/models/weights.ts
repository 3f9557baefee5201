import { inflateSync, strFromU8, strToU8 } from 'fflate';
import type { Rules } from '@/lib/engine';

/** A duty to follow on every trump lead changes play enough to need numbers of its own. */
export const FAMILIES = ['free', 'duty'] as const;
export type Family = (typeof FAMILIES)[number];
export const familyOf = (rules: Rules): Family => (rules.follow.when === 'trumpf-led' ? 'duty' : 'free');

/** Fitted numbers as they are shipped: for each set, a JSON list of whole multiples of `step`, deflated and in base64. */
export interface StoredWeights {
  step: number;
  sets: Record<string, string | undefined>;
}

/** Unpacks a set when it is first asked for. One that is not fitted yet is all zeros. */
export function weightsFrom<Name extends string>(
  { step, sets }: StoredWeights,
  size: number,
): (name: Name) => Float32Array {
  const unpacked = new Map<Name, Float32Array>();
  return (name) => {
    let weights = unpacked.get(name);
    if (weights) return weights;
    unpacked.set(name, (weights = new Float32Array(size)));
    const packed = sets[name];
    const steps = packed ? (JSON.parse(strFromU8(inflateSync(strToU8(atob(packed), true)))) as number[]) : [];
    for (let index = 0; index < Math.min(size, steps.length); index++) weights[index] = steps[index] * step;
    return weights;
  };
}

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
