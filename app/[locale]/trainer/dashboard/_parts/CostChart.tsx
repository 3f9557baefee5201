import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { formatTime } from '@/lib/house/dates';
import { percent } from '@/lib/language';
import styles from './Dashboard.module.css';

const PLOT = { left: 26, right: 318, top: 8, bottom: 78 };
/** A few Partien do not stretch over the whole width. */
const LEAST_SLOTS = 6;
const DAY: Intl.DateTimeFormatOptions = { day: 'numeric', month: 'short' };

interface Props {
  /** The oldest first. A cost is null while the coach is still at work. */
  bars: readonly { at: number; cost: number | null }[];
  /** The highest cost of all charts that share this scale. */
  most: number;
}

/** A bar for each Partie. */
export function CostChart({ bars, most }: Props): ReactNode {
  const { t, locale } = useSpeaker();
  const high = 10 * Math.max(1, Math.ceil(most * 10));
  const slot = (PLOT.right - PLOT.left) / Math.max(LEAST_SLOTS, bars.length);
  const y = (points: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * points) / high;
  const [first, last] = [bars[0], bars[bars.length - 1]].map(({ at }) => formatTime(at, locale, DAY));
  const values = bars.flatMap(({ cost }) => (cost === null ? [] : percent(cost)));
  return (
    <svg
      className={styles.chart}
      viewBox="0 0 320 98"
      role="img"
      aria-label={t('improving.chart', { values: values.join(', ') })}
    >
      {[0, high / 2, high].map((points) => (
        <g key={points}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(points)} y2={y(points)} />
          <text x={PLOT.left - 6} y={y(points) + 4} textAnchor="end">
            {points}
          </text>
        </g>
      ))}
      {bars.map(({ cost }, index) => {
        // A Partie without an error still leaves a mark.
        const top = Math.min(y(100 * (cost ?? 0)), PLOT.bottom - 2);
        return (
          <rect
            key={index}
            x={PLOT.left + slot * (index + 0.18)}
            y={top}
            width={slot * 0.64}
            height={PLOT.bottom - top}
            rx={1}
            data-waiting={cost === null}
          />
        );
      })}
      <text x={PLOT.left + slot * 0.18} y={94}>
        {first}
      </text>
      {last !== first && (
        <text x={PLOT.left + slot * (bars.length - 0.18)} y={94} textAnchor="end">
          {last}
        </text>
      )}
    </svg>
  );
}
