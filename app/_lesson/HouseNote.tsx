'use client';

import { Suspense, lazy, type ReactNode } from 'react';
import { useRuleSet, useRulesName } from '@/app/_rules/useRules';
import { useSpeaker } from '@/app/_words/WordsProvider';
import styles from './HouseNote.module.css';

const ClauseText = lazy(async () => ({ default: (await import('@/app/_sheet/ClauseText')).ClauseText }));

/** The club's own clauses that stand in for these settings, if it has any. */
export function HouseNote({ of }: { of: string }): ReactNode {
  const [{ t }, name, settings] = [useSpeaker(), useRulesName(), of.split(' ')];
  const clauses = useRuleSet().clauses.filter(({ replaces }) => replaces && settings.includes(replaces));
  if (clauses.length === 0) return null;
  return (
    <div role="note" className={styles.note}>
      <p className={styles.source}>{t('lesson.house-note', { name })}</p>
      {clauses.map(({ text }, index) => (
        <div key={index}>
          <Suspense fallback={<p>{text}</p>}>
            <ClauseText text={text} />
          </Suspense>
        </div>
      ))}
    </div>
  );
}
