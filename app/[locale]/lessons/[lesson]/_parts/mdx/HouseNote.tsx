'use client';

import type { ReactNode } from 'react';
import { useRuleSet, useRulesName } from '@/app/_platform/rules/useRules';
import { ClauseText } from '@/app/_house/sheet/ClauseText';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { clausesOf } from '@/lib/house/clauses';
import styles from './HouseNote.module.css';

/** The club's own clauses that stand in for these settings, if it has any. */
export function HouseNote({ of }: { of: string }): ReactNode {
  const [{ t }, name, settings] = [useSpeaker(), useRulesName(), of.split(' ')];
  const clauses = clausesOf(useRuleSet()).filter(({ replaces }) => replaces && settings.includes(replaces));
  if (clauses.length === 0) return null;
  return (
    <div role="note" className={styles.note}>
      <p className={styles.source}>{t('lesson.house-note', { name })}</p>
      {clauses.map(({ text, number }) => (
        <ClauseText key={number} text={text} />
      ))}
    </div>
  );
}
