import { useMemo, useState, type ReactNode } from 'react';
import { Scenario } from '@/app/_scenarios/Scenario';
import { Button } from '@/app/_ui/controls/Button';
import { Panel } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { poseTask, type Task } from '@/lib/scenarios';
import styles from './Compare.module.css';

export function GuestQuiz({ tasks, rulesName }: { tasks: readonly Task[]; rulesName: string }): ReactNode {
  const { t } = useSpeaker();
  const [index, setIndex] = useState<number | null>(null);
  const [right, setRight] = useState(0);
  const task = index === null ? undefined : tasks.at(index);
  const posing = useMemo(() => task && poseTask(task), [task]);

  function start(): void {
    setIndex(0);
    setRight(0);
  }

  if (index === null || !posing) {
    return (
      <Panel title={index === null ? t('compare.quiz') : t('compare.quiz-result', { right, total: tasks.length })}>
        <p>{t('compare.quiz-text', { total: tasks.length })}</p>
        <Button look="primary" className={styles.start} autoFocus={index !== null} onClick={start}>
          {t(index === null ? 'compare.quiz-start' : 'compare.quiz-again')}
        </Button>
      </Panel>
    );
  }
  return (
    <div
      key={index}
      ref={(element) => (element?.contains(document.activeElement) === false ? element.focus() : undefined)}
      tabIndex={-1}
      data-scenario={index}
    >
      <Scenario
        posing={posing}
        caption={t('compare.quiz-step', { number: index + 1, total: tasks.length })}
        rulesName={rulesName}
        onVerdict={({ verdict, attempt }) => verdict.right && attempt === 1 && setRight(right + 1)}
        onLeave={() => setIndex(index + 1)}
      />
    </div>
  );
}
