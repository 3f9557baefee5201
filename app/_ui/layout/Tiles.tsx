import Link from 'next/link';
import type { ReactNode } from 'react';
import type { Card } from '@/lib/engine';
import { Picture } from '@/app/_ui/Picture';
import styles from './Tiles.module.css';

export const Tiles = ({ children }: { children: ReactNode }): ReactNode => <ul className={styles.list}>{children}</ul>;

interface Props {
  href: string;
  card: Card;
  number?: number;
  title: ReactNode;
  summary: ReactNode;
  children?: ReactNode;
}

/** A way into one part of the site, with a card as its emblem. */
export function Tile({ href, card, number, title, summary, children }: Props): ReactNode {
  return (
    <li>
      <Link href={href} className={styles.tile} prefetch={false}>
        <Picture of={card} />
        <span className={styles.text}>
          <span className={styles.title}>
            {number && <span className={styles.number}>{number}</span>} {title}
          </span>
          <span className={styles.summary}>{summary}</span>
          {children}
        </span>
      </Link>
    </li>
  );
}
