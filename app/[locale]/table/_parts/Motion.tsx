import { LazyMotion, MotionConfig, domMin } from 'framer-motion';
import type { ReactNode } from 'react';

/** Only the practice table animates cards that leave, so no other page carries the library's animator. */
export function Motion({ children }: { children: ReactNode }): ReactNode {
  return (
    <LazyMotion features={domMin} strict>
      <MotionConfig reducedMotion="user" transition={{ type: 'spring', duration: 0.45, bounce: 0.15 }}>
        {children}
      </MotionConfig>
    </LazyMotion>
  );
}
