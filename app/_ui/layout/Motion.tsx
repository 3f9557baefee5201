'use client';

import { LazyMotion, MotionConfig, type FeatureBundle } from 'framer-motion';
import type { ReactNode } from 'react';

// Loaded after the page, which works without it.
const loadFeatures = (): Promise<FeatureBundle> => import('./motion-features').then((module) => module.domMax);

export function Motion({ children }: { children: ReactNode }): ReactNode {
  return (
    <LazyMotion features={loadFeatures} strict>
      <MotionConfig reducedMotion="user" transition={{ type: 'spring', duration: 0.45, bounce: 0.15 }}>
        {children}
      </MotionConfig>
    </LazyMotion>
  );
}
