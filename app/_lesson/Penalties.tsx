'use client';

import dynamic from 'next/dynamic';

/** Only one lesson shows them, so the rule sheet's code stays out of the others. */
export const Penalties = dynamic(() => import('./PenaltyList').then((module) => module.PenaltyList));
