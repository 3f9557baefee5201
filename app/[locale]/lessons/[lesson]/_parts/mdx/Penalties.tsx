'use client';

import { onDemand } from '@/app/_ui/layout/on-demand';

/** Only one lesson shows them, so the rule sheet's code stays out of the others. */
export const Penalties = onDemand(async () => (await import('./PenaltyList')).PenaltyList);
