import type { CSSProperties, ReactNode } from 'react';
import { Picture } from '@/app/_ui/Picture';
import type { Suit } from '@/lib/engine';
import styles from './SuitSign.module.css';

/** Decoration: the suit's name always stands beside it. */
export const SuitSign = ({ suit, size = 20 }: { suit: Suit; size?: number }): ReactNode => (
  <Picture of={suit} className={styles.sign} style={{ '--size': `${size}px` } as CSSProperties} />
);
