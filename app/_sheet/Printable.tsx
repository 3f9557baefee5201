import type { ReactNode } from 'react';
import styles from './SheetPage.module.css';

// These reach outside the page, so they must leave with it. A style sheet would stay loaded.
const PAPER = `
@page { size: A4; margin: 12mm }
html body { display: block; min-height: 0; background: none }
body [data-surround] { display: none }`;

/** A page that prints on A4, without the site around it. */
export const Printable = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.page}>
    <style media="print">{PAPER}</style>
    {children}
  </div>
);
