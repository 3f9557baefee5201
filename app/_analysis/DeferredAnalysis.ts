'use client';

import { deferred } from '@/app/_shell/on-demand';

export const DeferredAnalysis = deferred(async () => (await import('./Analysis')).Analysis);
