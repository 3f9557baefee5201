import type { ReactNode } from 'react';
import { seededRandom } from '@/lib/engine';
import styles from './Strokes.module.css';

const BUNDLE = 5;

/** Seeded by its place, so that a stroke keeps its wobble when more are added. */
function strokePath(seed: string, index: number): string {
  const random = seededRandom(`${seed}-${index}`);
  const near = (value: number): string => (value + (random() - 0.5) * 3.4).toFixed(1);
  const x = 8 + (index % BUNDLE) * 8.5;
  return index % BUNDLE === BUNDLE - 1
    ? `M${near(2)} ${near(33)}Q${near(20)} ${near(21)} ${near(39)} ${near(10)}`
    : `M${near(x)} ${near(4)}Q${near(x)} ${near(22)} ${near(x)} ${near(40)}`;
}

/** Points as chalk strokes in bundles of five. Decoration: the caller gives the number to screen readers. */
export function Strokes({ count, seed }: { count: number; seed: string }): ReactNode {
  const indices = Array.from({ length: count }, (_, index) => index);
  return (
    <span className={styles.strokes} aria-hidden>
      {indices
        .filter((index) => index % BUNDLE === 0)
        .map((first) => (
          <svg key={first} viewBox="0 0 42 44">
            {indices.slice(first, first + BUNDLE).map((index) => (
              <g key={index}>
                <path d={strokePath(seed, index)} pathLength={1} />
                <path d={strokePath(seed, index)} className={styles.dust} />
              </g>
            ))}
          </svg>
        ))}
    </span>
  );
}
