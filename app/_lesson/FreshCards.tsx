'use client';

import dynamic from 'next/dynamic';
import { useState, type ReactNode } from 'react';
import { useRules } from '@/app/_rules/useRules';
import { Button } from '@/app/_shell/Button';
import { Icon } from '@/app/_shell/Icon';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { themesFor } from '@/lib/puzzles/offered';
import type { Theme } from '@/lib/puzzles/puzzle';
import styles from './LessonScenario.module.css';

const FreshPuzzle = dynamic(() => import('@/app/_trainer/FreshPuzzle').then((module) => module.FreshPuzzle));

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
