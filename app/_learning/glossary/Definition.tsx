import type { ReactNode } from 'react';
import { FIRST_LOCALE } from '@/lib/language/locale';
import type { GlossaryEntry } from '@/lib/learning/glossary/search';
import styles from './Glossary.module.css';

export function Definition({
  entry: { text, also },
  alsoLabel,
}: {
  entry: GlossaryEntry;
  alsoLabel: string;
}): ReactNode {
  return (
    <>
      <p>{text}</p>
      {also.length > 0 && (
        <p className={styles.also}>
          {alsoLabel} <span lang={FIRST_LOCALE}>{also.join(', ')}</span>
        </p>
      )}
    </>
  );
}
