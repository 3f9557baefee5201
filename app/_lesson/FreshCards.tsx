'use client';

import { useState, type ReactNode } from 'react';
import { useRules } from '@/app/_rules/useRules';
import { Button } from '@/app/_shell/Button';
import { Icon } from '@/app/_shell/Icon';
import { Loading, onDemand } from '@/app/_shell/on-demand';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { themesFor } from '@/lib/puzzles/offered';
import type { Theme } from '@/lib/puzzles/puzzle';
import styles from './LessonScenario.module.css';

const FreshPuzzle = onDemand(async () => (await import('@/app/_trainer/FreshPuzzle')).FreshPuzzle, Loading);

/** Dealt on request, so that the lesson neither waits for the generator nor shifts when it is done. */
export function FreshCards({ theme }: { theme: Theme }): ReactNode {
  const { t } = useSpeaker();
  const rules = useRules();
  const [isDealt, setIsDealt] = useState(false);
  if (!themesFor(rules).includes(theme)) return null;
  return (
    <div className={styles.task} data-fresh>
      {isDealt ? (
        <FreshPuzzle key={JSON.stringify(rules)} theme={theme} rules={rules} />
      ) : (
        <Button onClick={() => setIsDealt(true)}>
          <Icon name="retry" /> {t('lesson.fresh-cards')}
        </Button>
      )}
    </div>
  );
}
