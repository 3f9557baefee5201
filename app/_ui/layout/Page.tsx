import clsx from 'clsx';
import type { ReactNode } from 'react';
import styles from './Page.module.css';

interface Props {
  title: ReactNode;
  kicker?: ReactNode;
  lead?: ReactNode;
  /** Wider than reading width on a desktop. */
  wide?: boolean;
  /** Its content fills the paper, so the title and the spacing are not printed. */
  printsBare?: boolean;
  children: ReactNode;
}

export function Page({ title, kicker, lead, wide, printsBare, children }: Props): ReactNode {
  return (
    <div className={clsx(styles.page, wide && styles.wide, printsBare && styles.bare)}>
      <header className={styles.header}>
        {kicker && <p className={styles.kicker}>{kicker}</p>}
        <h1>{title}</h1>
        {lead && <p className={styles.lead}>{lead}</p>}
      </header>
      {children}
    </div>
  );
}

/** A sheet of lighter paper for one self-contained thing. */
export function Panel({
  title,
  className,
  children,
}: {
  title?: ReactNode;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <section className={clsx(styles.panel, className)}>
      {title && <h2>{title}</h2>}
      {children}
    </section>
  );
}

export const Note = ({ children }: { children: ReactNode }): ReactNode => <p className={styles.note}>{children}</p>;

/** Says what went wrong, to screen readers too. */
export const Problem = ({ children }: { children: ReactNode }): ReactNode => (
  <div className={styles.problem} role="alert">
    {children}
  </div>
);

/** Holds a screen's height for what is still loading, so that the page below holds still. */
export const Waiting = ({ children }: { children?: ReactNode }): ReactNode => (
  <div style={{ minHeight: '100dvh' }}>{children}</div>
);

/** Says that something will be missing, though nothing went wrong. */
export const Warning = ({ children }: { children: ReactNode }): ReactNode => (
  <p className={styles.warning} role="status">
    {children}
  </p>
);
