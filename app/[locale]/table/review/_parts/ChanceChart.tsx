import type { MouseEvent, ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isError } from '@/lib/play/review/skill-and-luck';
import type { Replay } from '@/lib/play/review/replay';
import type { GameReview } from '@/lib/play/review/review-game';
import { FIRST_MOMENT } from './ReplayBoard';
import styles from './ChanceChart.module.css';

const SIZE = { width: 320, height: 112 };
const PLOT = { left: 36, right: 310, top: 9, bottom: 93 };
const NARROWEST_LABEL = 34;

/** To the nearest 5, since the chart's sample is small. */
export const roughPercent = (chance: number): number => Math.round(chance * 20) * 5;

interface Props {
  replay: Replay;
  review: GameReview;
  moment: number;
  onMoment: (moment: number) => void;
}

/** A picture for the pointer, and a slider under it for the keyboard and screen readers. */
export function ChanceChart({ replay, review: { chances, decisions }, moment, onMoment }: Props): ReactNode {
  const { t } = useSpeaker();
  const last = chances.length - 1;
  const stride = (PLOT.right - PLOT.left) / (last - FIRST_MOMENT);
  const x = (at: number): number => PLOT.left + (at - FIRST_MOMENT) * stride;
  const y = (chance: number): number => PLOT.bottom - (PLOT.bottom - PLOT.top) * chance;
  const start = chances.findIndex((chance) => chance !== null);
  const heightAt = (at: number): number => y(chances[Math.max(at, start)] ?? 0);
  const curve = chances.flatMap((chance, at) => (chance === null ? [] : `${x(at)},${y(chance)}`)).join(' ');
  const leads = replay.moments.flatMap(({ game }, at) =>
    game?.table.trick.cards.length === 1 && replay.moments[at - 1].game?.table.trick.cards.length === 0 ? [at] : [],
  );

  function jump({ clientX, currentTarget }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    const at = FIRST_MOMENT + Math.round((((clientX - box.left) / box.width) * SIZE.width - PLOT.left) / stride);
    onMoment(Math.min(last, Math.max(FIRST_MOMENT, at)));
  }

  const now = chances[moment];
  const figure = now === null || moment === last ? '' : t('review.chart-about', { percent: roughPercent(now) });
  return (
    <div className={styles.chart}>
      <p>
        <span>{t('review.chart')}</span> <strong>{figure}</strong>
      </p>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} aria-hidden onClick={jump} data-chart>
        {[0, 0.5, 1].map((chance) => (
          <g key={chance}>
            <line x1={PLOT.left} x2={PLOT.right} y1={y(chance)} y2={y(chance)} />
            <text x={PLOT.left - 5} y={y(chance) + 3.5} textAnchor="end">
              {t('coach.percent', { percent: chance * 100 })}
            </text>
          </g>
        ))}
        {leads.map((at, index) => (
          <g key={at}>
            <line x1={x(at - 0.5)} x2={x(at - 0.5)} y1={PLOT.top} y2={SIZE.height - 4} />
            <text x={x(at - 0.5) + 2} y={SIZE.height - 5}>
              {x(leads[index + 1] ?? last + 1) - x(at) < NARROWEST_LABEL
                ? index + 1
                : t('review.chart-trick', { number: index + 1 })}
            </text>
          </g>
        ))}
        <polygon points={`${x(start)},${PLOT.bottom} ${curve} ${PLOT.right},${PLOT.bottom}`} />
        <polyline points={curve} />
        <line className={styles.cursor} x1={x(moment)} x2={x(moment)} y1={PLOT.top - 7} y2={PLOT.bottom + 3} />
        {decisions.map((decision, index) => (
          <g key={index} transform={`translate(${x(decision.moment)} ${heightAt(decision.moment)})`}>
            {isError(decision) ? (
              <>
                <circle className={styles.error} r={6.5} />
                <path d="M-2.4-2.4l4.8 4.8m0-4.8l-4.8 4.8" />
              </>
            ) : (
              <circle r={3.5} />
            )}
          </g>
        ))}
      </svg>
      <input
        type="range"
        className="unseen"
        min={FIRST_MOMENT}
        max={last}
        value={moment}
        aria-label={t('review.chart')}
        aria-valuetext={[t('review.chart-step', { step: moment, steps: last }), figure].filter(Boolean).join(', ')}
        onChange={(event) => onMoment(event.target.valueAsNumber)}
      />
    </div>
  );
}
