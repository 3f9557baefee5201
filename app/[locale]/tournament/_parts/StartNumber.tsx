import type { ReactNode } from 'react';
import styles from './Desk.module.css';

export const StartNumber = ({ of }: { of: number }): ReactNode => <span className={styles.number}>{of}</span>;
