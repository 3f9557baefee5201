import { useMemo, type ReactNode } from 'react';
import { Scenario } from '@/app/_scenarios/Scenario';
import { Button } from '@/app/_ui/controls/Button';
import { Panel } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { GUEST_QUIZ, atNextQuestion, newRun, runOn, type QuizRun } from '@/lib/learning/training/guest-quiz';
import { poseTask, type Task } from '@/lib/scenarios';

const keep = (change: (run: QuizRun) => QuizRun): void => storeOf(GUEST_QUIZ).update((run) => run && change(run));

export function GuestQuiz({ tasks, rulesName }: { tasks: readonly Task[]; rulesName: string }): ReactNode {
  const { t } = useSpeaker();
  const run = runOn(tasks, useStored(GUEST_QUIZ));
  const task = run && tasks.at(run.index);
  const posing = useMemo(() => task && poseTask(task), [task]);
  const total = tasks.length;
  const start = (): void => storeOf(GUEST_QUIZ).update(() => newRun(tasks));

  if (!run || !posing) {
    return (
      <Panel title={run ? t('compare.quiz-result', { right: run.right, total }) : t('compare.quiz')}>
        <p>{t('compare.quiz-text', { total })}</p>
        <Button look="primary" className="at-start" autoFocus={run !== null} onClick={start}>
          {t(run ? 'compare.quiz-again' : 'compare.quiz-start')}
        </Button>
      </Panel>
    );
  }
  return (
    <div
      key={run.index}
      ref={(element) => (element && document.activeElement === document.body ? element.focus() : undefined)}
      tabIndex={-1}
      data-scenario={run.index}
    >
      <Scenario
        posing={posing}
        caption={t('compare.quiz-step', { number: run.index + 1, total })}
        rulesName={rulesName}
        resume={run.state}
        onChange={(state) => keep((now) => ({ ...now, state }))}
        onVerdict={({ verdict, attempt }) =>
          verdict.right && attempt === 1 && keep((now) => ({ ...now, right: now.right + 1 }))
        }
        onLeave={() => keep(atNextQuestion)}
      />
    </div>
  );
}
