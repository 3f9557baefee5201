import type { Rules } from '@/lib/engine';

/** Weights are stored as whole hundredths. */
export const WEIGHT_UNIT = 100;

/** A duty to follow on every trump lead changes play enough to need numbers of its own. */
export type Family = 'free' | 'duty';
export const familyOf = (rules: Rules): Family => (rules.follow.when === 'trumpf-led' ? 'duty' : 'free');

export const loadWeights = (stored: readonly number[], size: number): Float32Array =>
  Float32Array.from({ length: size }, (_, index) => (stored[index] ?? 0) / WEIGHT_UNIT);

export const logistic = (score: number): number => 1 / (1 + Math.exp(-score));
