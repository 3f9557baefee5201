'use client';

import { useCallback, type ReactNode } from 'react';
import { askHoldThresholds } from '@/app/_platform/worker/client';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { useAnswer } from '@/app/_platform/worker/useAnswer';
import { useRules } from '@/app/_platform/rules/useRules';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { RAISE_STEP, TEAMS, type Rules } from '@/lib/engine';
import { percent } from '@/lib/language';
import styles from '../Prose.module.css';

/** Averaged over who deals. Null where the rules allow no such raise. */
async function neededAtTheStart(rules: Rules, value: number): Promise<number | null> {
  const tables = await Promise.all(TEAMS.map((team) => askHoldThresholds(rules, { value, team })));
  const [first, second] = tables.map((table) => table[0][0]);
  return first === null || second === null ? null : (first + second) / 2;
}

/** The winning chance from which holding a raise `to` this value pays at 0:0, under the reader's rules. */
export function HoldFrom({ to }: { to: string }): ReactNode {
  const { t } = useSpeaker();
  const rules = useRules();
  const job = useCallback(() => neededAtTheStart(rules, Number(to) - RAISE_STEP), [rules, to]);
  const { value: needed, error, retry } = useAnswer(job);
  if (error) return <CoachProblem retry={retry} />;
  if (needed === null) return null;
  const figures = needed && { percent: percent(needed), games: Math.round(1 / needed) };
  return (
    <p className={styles.computed} data-hold-from>
      {needed === undefined
        ? t('coach.working')
        : t(figures ? 'lesson.hold-from' : 'lesson.hold-always', {
            call: t('table.says.raise', { value: Number(to) }),
            ...(figures || {}),
          })}
    </p>
  );
}
