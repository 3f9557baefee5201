'use client';

import { deferred } from '@/app/_ui/layout/on-demand';

export const DeferredAnalysis = deferred(async () => (await import('./Analysis')).Analysis);
