'use client';

import { useMemo, useRef, type ReactNode } from 'react';
import { useLessonRules, useRuleSet, useRulesName } from '@/app/_platform/rules/useRules';
import { Scenario } from '@/app/_scenarios/Scenario';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { storeOf, useIsLive } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { tasksUnder, type LessonOutline } from '@/lib/learning/lessons/outline';
import { OPEN_TASKS, statesUnder, withState } from '@/lib/learning/lessons/open-tasks';
import { poseScenario, type Spec } from '@/lib/scenarios';
import { PROGRESS, markOf, withMark, type Mark } from '@/lib/learning/lessons/progress';
import styles from './LessonScenario.module.css';
import { isOnPath } from '@/app/_learning/lesson-address';
import { TaskMark } from '@/app/_learning/LessonProgress';

interface Props {
  id: string;
  spec: Spec;
  lesson: LessonOutline;
}

export function LessonScenario({ id, spec, lesson }: Props): ReactNode {
  const { t } = useSpeaker();
  const [{ rules, signals, names }, rulesName, isLive] = [useRuleSet(), useRulesName(), useIsLive()];
  const posing = useMemo(() => poseScenario(spec, rules, { signals, names }), [spec, rules, signals, names]);
  const after = useRef<HTMLDivElement>(null);
  const tasks = tasksUnder(lesson, useLessonRules());
  const states = lesson.tasks.find((task) => task.id === id)?.when.flatMap((condition) => condition.states ?? []);
  const under = JSON.stringify([rules, signals, names]);

  function save(mark: Mark): void {
    storeOf(PROGRESS).update((progress) => ({
      ...withMark(progress, id, mark),
      last: { lesson: lesson.id, at: Date.now(), ...(isOnPath() && { onPath: true }) },
    }));
  }

  function readOn(skipped: boolean): void {
    if (skipped) save('skipped');
    after.current?.focus({ preventScroll: true });
    bringIntoView(after.current, 'start');
  }

  return (
    <div className={styles.marked} data-states={states?.join(' ')}>
      <TaskMark task={id} />
      {/* The HTML holds the task under the default rules, which reserves its space until the page runs. */}
      <div id={id} className={styles.task} data-scenario={id} data-pending={!isLive || undefined} inert={!isLive}>
        <Scenario
          key={under}
          posing={posing}
          caption={t('lesson.task', { number: tasks.indexOf(id) + 1, total: tasks.length })}
          rulesName={rulesName}
          resume={statesUnder(storeOf(OPEN_TASKS).read(), under)[id]}
          onChange={(state) => storeOf(OPEN_TASKS).update((open) => withState(open, under, id, state))}
          onVerdict={({ verdict, attempt, hintsUsed }) => save(markOf(verdict.right, attempt, hintsUsed))}
          onLeave={readOn}
        />
      </div>
      <div id={`after-${id}`} ref={after} tabIndex={-1} />
    </div>
  );
}
