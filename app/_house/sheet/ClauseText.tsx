import type { ReactNode } from 'react';
import { runsOf } from '@/lib/house/text';
import styles from './ClauseText.module.css';

/** A clause as the club typed it. Only `**bold**` and line breaks are markup. */
export const ClauseText = ({ text }: { text: string }): ReactNode => (
  <p className={styles.clause}>
    {runsOf(text).map((run, index) => (index % 2 === 1 ? <strong key={index}>{run}</strong> : run))}
  </p>
);
