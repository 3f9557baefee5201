import type { ReactNode } from 'react';
import styles from './Warning.module.css';

/** Says that something will be missing, though nothing went wrong. */
export const Warning = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.warning} role="status">
    {children}
  </p>
);
