import type { ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { ReviewLink } from '@/app/_game/coach/ReviewLink';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useThemes } from '@/app/_learning/puzzles/useThemes';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { percent, points } from '@/lib/language';
import { COST_AREAS, HABITS, type CostArea } from '@/lib/play/review/error-costs';
import { COMPARED, costIn, costliestHabit, isComplete, trendOf, type Tracked } from '@/lib/play/review/improvement';
import { CostChart } from './CostChart';
import styles from './Dashboard.module.css';
import type { useTracked } from './useTracked';

function AreaCosts({ area, tracked, most }: { area: CostArea; tracked: readonly Tracked[]; most: number }): ReactNode {
  const { t } = useSpeaker();
  const bars = tracked.map((partie) => ({
    at: partie.startedAt,
    cost: isComplete(partie) ? costIn(partie, area) : null,
  }));
  const costs = bars.flatMap(({ cost }) => cost ?? []);
  const trend = costs.length > 0 ? trendOf(costs) : null;
  return (
    <div className={styles.area} data-area={area}>
      <h3>
        {t(`improving.area.${area}`)}{' '}
        <span>{trend ? t('improving.per-partie', { cost: percent(trend.recent) }) : '…'}</span>
      </h3>
      <CostChart bars={bars} most={most} />
      {trend?.earlier !== undefined && (
        <p className={styles.verdict}>
          {t('improving.compared', {
            count: trend.count,
            recent: percent(trend.recent),
            earlier: percent(trend.earlier),
          })}{' '}
          <strong>{t('improving.trend', { verdict: trend.verdict })}</strong>
        </p>
      )}
    </div>
  );
}

function Habit({ complete }: { complete: readonly Tracked[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const [themes, costliest] = [useThemes(), costliestHabit(complete)];
  if (!costliest) return <p>{t('improving.no-habit')}</p>;
  const { habit, partien, times, perPartie, example } = costliest;
  const { drill } = HABITS[habit];
  return (
    <div className={styles.habit} data-habit={habit}>
      <p className={styles.verdict}>{t('improving.habit', { times })}</p>
      <h3>{t(`improving.habit.${habit}`)}</h3>
      <p>
        {t('improving.habit-cost', { partien, times, cost: points(perPartie) })} {t(`improving.advice.${habit}`)}
      </p>
      <div>
        <ButtonLink
          look="primary"
          href={pathOf(locale, 'trainer', themes.includes(drill) ? drill : 'mixed')}
          prefetch={false}
        >
          {t('improving.drill')}
        </ButtonLink>
        {example && <ReviewLink {...example}>{t('improving.example')}</ReviewLink>}
      </div>
    </div>
  );
}

/** What the errors at the practice table cost, Partie by Partie. */
export function Improvement({ tracked, awaitsGuess, work }: ReturnType<typeof useTracked>): ReactNode {
  const { t, locale } = useSpeaker();
  const complete = tracked.filter(isComplete);
  const games = tracked.flatMap((partie) => partie.games);
  const most = Math.max(0, ...complete.flatMap((partie) => COST_AREAS.map((area) => costIn(partie, area))));
  const lacking = 2 * COMPARED.least - tracked.length;
  return (
    <Panel title={t('improving.title')}>
      <Note>{t(tracked.length > 0 ? 'improving.lead' : 'improving.none')}</Note>
      {tracked.length > 0 && (
        <>
          <div className={styles.areas}>
            {COST_AREAS.map((area) => (
              <AreaCosts key={area} area={area} tracked={tracked} most={most} />
            ))}
          </div>
          {lacking > 0 && <Note>{t('improving.too-few', { lacking })}</Note>}
        </>
      )}
      {work.error !== undefined ? (
        <CoachProblem {...work} />
      ) : (
        complete.length < tracked.length && (
          <label className={styles.working}>
            {t('improving.working', { count: tracked.length - complete.length })}
            <progress value={games.filter(Boolean).length} max={games.length} />
          </label>
        )
      )}
      {complete.length > 0 && <Habit complete={complete} />}
      {awaitsGuess && <Note>{t('improving.awaits-guess')}</Note>}
      {(tracked.length === 0 || awaitsGuess) && (
        <ButtonLink className="at-start" href={pathOf(locale, 'table')} prefetch={false}>
          {t('improving.to-table')}
        </ButtonLink>
      )}
    </Panel>
  );
}
