import type { ReactNode } from 'react';
import styles from './SheetPage.module.css';

/** A page that prints on A4. A rule in a style sheet would stay in force on the pages that follow. */
export const Printable = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.page}>
    <style>{'@page { size: A4; margin: 12mm }'}</style>
    {children}
  </div>
);
