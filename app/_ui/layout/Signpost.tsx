import Link from 'next/link';
import type { ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import styles from './Signpost.module.css';

/** A link chalked on a small Tafel, for the one way that a page recommends. */
export function Signpost({ href, title, children }: { href: string; title: string; children: ReactNode }): ReactNode {
  return (
    <Link href={href} className={styles.signpost} prefetch={false}>
      <span className={styles.title}>{title}</span>
      <span className={styles.text}>{children}</span>
      <span className={styles.arrow}>
        <Icon name="next" />
      </span>
    </Link>
  );
}
