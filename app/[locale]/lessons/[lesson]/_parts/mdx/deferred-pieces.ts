'use client';

import { deferred, onDemand } from '@/app/_ui/layout/on-demand';

// These two bring the code of every kind of task, which the lesson's text need not wait for.
export const LessonScenario = deferred(async () => (await import('./LessonScenario')).LessonScenario);
export const SignChart = deferred(async () => (await import('@/app/_game/signs/SignChart')).SignChart);

/** Only one lesson shows them, so the rule sheet's code stays out of the others. */
export const Penalties = onDemand(async () => (await import('./PenaltyList')).PenaltyList);
