'use client';

import { useState, type ReactNode } from 'react';
import styles from './Fold.module.css';

/** More on request. Its content is made only once it is opened, and then kept. */
export function Fold({ summary, children }: { summary: ReactNode; children: ReactNode }): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details className={styles.fold} onToggle={() => setWasOpened(true)}>
      <summary>{summary}</summary>
      {wasOpened && <div className={styles.content}>{children}</div>}
    </details>
  );
}
