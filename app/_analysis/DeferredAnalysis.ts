'use client';

import { deferred } from '@/app/_shell/deferred';

export const DeferredAnalysis = deferred(async () => (await import('./Analysis')).Analysis);
