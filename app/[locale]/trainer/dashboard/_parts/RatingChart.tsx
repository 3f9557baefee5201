import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { numbersOf, type Chart } from '@/lib/learning/training/rating-chart';
import { formatTime } from '@/lib/house/dates';
import styles from './Dashboard.module.css';

const PLOT = { left: 38, right: 312, top: 10, bottom: 120 };
const DAY_MS = 24 * 60 * 60 * 1000;

/** The rating by the number of puzzles and not by time, so that one evening's work is as readable as a year's. */
export function RatingChart({ chart }: { chart: Chart }): ReactNode {
  const [{ history }, numbers] = [chart, numbersOf(chart)];
  const { t, locale } = useSpeaker();
  const values = history.map(([, rating]) => rating);
  const low = Math.floor(Math.min(...values) / 100) * 100;
  const high = Math.max(low + 100, Math.ceil(Math.max(...values) / 100) * 100);
  const x = (index: number): number =>
    PLOT.left + ((PLOT.right - PLOT.left) * numbers[index]) / numbers[numbers.length - 1];
  const y = (rating: number): number => PLOT.bottom - ((PLOT.bottom - PLOT.top) * (rating - low)) / (high - low);
  const curve = values.map((rating, index) => `${x(index).toFixed(1)},${y(rating).toFixed(1)}`).join(' ');

  const [[firstAt, first], [lastAt, last]] = [history[0], history[history.length - 1]];
  const when = (time: number): string =>
    formatTime(time, locale, lastAt - firstAt < DAY_MS ? { timeStyle: 'short' } : undefined);
  return (
    <svg
      className={styles.chart}
      viewBox="0 0 320 142"
      role="img"
      aria-label={t('dashboard.chart', { first: String(first), last: String(last) })}
    >
      {[low, (low + high) / 2, high].map((rating) => (
        <g key={rating}>
          <line x1={PLOT.left} x2={PLOT.right} y1={y(rating)} y2={y(rating)} />
          <text x={PLOT.left - 6} y={y(rating) + 4} textAnchor="end">
            {rating}
          </text>
        </g>
      ))}
      <polygon points={`${PLOT.left},${PLOT.bottom} ${curve} ${PLOT.right},${PLOT.bottom}`} />
      <polyline points={curve} />
      <circle cx={PLOT.right} cy={y(last)} r={3.5} />
      <text x={PLOT.left} y={138}>
        {when(firstAt)}
      </text>
      <text x={PLOT.right} y={138} textAnchor="end">
        {when(lastAt)}
      </text>
    </svg>
  );
}
