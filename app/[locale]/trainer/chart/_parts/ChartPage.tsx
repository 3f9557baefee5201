'use client';

import { useMemo, type ReactNode } from 'react';
import { random } from '@/app/_platform/browser/surroundings';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useRules } from '@/app/_platform/rules/useRules';
import { LoadingPage, onDemand } from '@/app/_ui/layout/on-demand';
import { Warning } from '@/app/_ui/layout/Page';
import type { Spot } from '@/lib/coach/chart/spot';
import { line } from '@/lib/language';
import { firstExercise, reachable, readChartAddress, writeChartAddress } from '@/lib/learning/training/chart-address';
import { Chart } from './Chart';
import styles from './Chart.module.css';
import { SpotPicker } from './SpotPicker';

const SpotDrill = onDemand(async () => (await import('./SpotDrill')).SpotDrill, LoadingPage);

/** The address holds all that is chosen. Back leads from the exercises to the chart. */
export function ChartPage(): ReactNode {
  const { t } = useSpeaker();
  const [rules, fragment] = [useRules(), useFragment()];
  const { spot, drill, misfits } = useMemo(() => readChartAddress(rules, fragment ?? ''), [rules, fragment]);
  if (fragment === null) return <LoadingPage />;

  const choose = (change: Partial<Spot>): void =>
    setFragment(writeChartAddress({ spot: reachable(rules, { ...spot, ...change }), drill: 0 }), 'replace');
  const goTo = (number: number): void =>
    setFragment(writeChartAddress({ spot, drill: number }), drill === 0 ? 'push' : 'replace');

  return (
    <>
      {misfits.length > 0 && (
        <Warning>{t('chart.misfit', { parts: misfits.map((part) => line('chart.part', { part })) })}</Warning>
      )}
      {drill > 0 ? (
        <SpotDrill rules={rules} spot={spot} number={drill} goTo={goTo} />
      ) : (
        <div className={styles.layout}>
          <SpotPicker rules={rules} spot={spot} onChange={choose} />
          <Chart rules={rules} spot={spot} onPractise={() => goTo(firstExercise(random))} />
        </div>
      )}
    </>
  );
}
