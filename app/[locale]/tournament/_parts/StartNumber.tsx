import type { ReactNode } from 'react';
import styles from './Desk.module.css';

export const StartNumber = ({ of }: { of: number }): ReactNode => <span className={styles.number}>{of}</span>;

/** A line breaks between the two rather than within a name. */
export const Players = ({ of: [first, second] }: { of: readonly string[] }): ReactNode => (
  <>
    <span className={styles.player}>{first} /</span> <span className={styles.player}>{second}</span>
  </>
);
