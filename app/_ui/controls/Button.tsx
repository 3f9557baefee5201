import clsx from 'clsx';
import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';

interface Look {
  look?: 'primary' | 'plain' | 'quiet';
}

export function Button({ look = 'plain', className, ...props }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={clsx(styles.button, styles[look], className)} {...props} />;
}

export function ButtonLink({ look = 'plain', className, ...props }: Look & ComponentProps<typeof Link>): ReactNode {
  return <Link className={clsx(styles.button, styles[look], className)} {...props} />;
}

/** Buttons side by side, wrapping where they must. */
export function ButtonRow({ className, ...props }: ComponentProps<'div'>): ReactNode {
  return <div className={clsx(styles.row, className)} {...props} />;
}
