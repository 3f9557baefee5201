'use client';

import { useMemo, useRef, type ReactNode } from 'react';
import { useRuleSet, useRulesName } from '@/app/_rules/useRules';
import { Scenario } from '@/app/_scenarios/Scenario';
import { bringIntoView } from '@/app/_shell/scroll';
import { storeOf, useIsLive } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { tasksUnder, type LessonEntry } from '@/lib/lessons/entry';
import { poseScenario, type Spec } from '@/lib/scenarios';
import { PROGRESS, markOf, withMark } from '@/lib/storage/progress';
import type { Outcome } from '@/machines/scenario';
import styles from './LessonScenario.module.css';

interface Props {
  id: string;
  spec: Spec;
  lesson: LessonEntry;
}

export function LessonScenario({ id, spec, lesson }: Props): ReactNode {
  const { t } = useSpeaker();
  const [{ rules, signals, names }, rulesName, isLive] = [useRuleSet(), useRulesName(), useIsLive()];
  const posing = useMemo(() => poseScenario(spec, rules, { signals, names }), [spec, rules, signals, names]);
  const after = useRef<HTMLDivElement>(null);
  const tasks = tasksUnder(lesson, rules);

  function save({ verdict, attempt, hintsUsed }: Outcome): void {
    storeOf(PROGRESS).update((progress) => ({
      ...withMark(progress, id, markOf(verdict.right, attempt, hintsUsed)),
      last: { lesson: lesson.id, at: Date.now() },
    }));
  }

  function readOn(): void {
    after.current?.focus({ preventScroll: true });
    bringIntoView(after.current, 'start');
  }

  return (
    <>
      {/* The HTML holds the task under the default rules, which reserves its space until the page runs. */}
      <div id={id} className={styles.task} data-scenario={id} data-pending={!isLive || undefined} inert={!isLive}>
        <Scenario
          key={JSON.stringify([rules, signals, names])}
          posing={posing}
          caption={t('lesson.task', { number: tasks.indexOf(id) + 1, total: tasks.length })}
          rulesName={rulesName}
          onVerdict={save}
          onLeave={readOn}
        />
      </div>
      <div id={`after-${id}`} ref={after} tabIndex={-1} />
    </>
  );
}
