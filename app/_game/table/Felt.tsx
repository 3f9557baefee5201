import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Felt.module.css';

/** Green cloth in a wooden rim. Cards size themselves by its width. */
export function Felt({ className, children }: { className?: string; children: ReactNode }): ReactNode {
  return (
    <div className={clsx(styles.rim, className)} data-table>
      <div className={styles.cloth}>{children}</div>
    </div>
  );
}

export function Slate({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.rim} data-table>
      <div className={clsx(styles.cloth, styles.slate)}>{children}</div>
    </div>
  );
}
