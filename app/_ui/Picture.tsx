import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { withBase } from '@/app/_platform/browser/paths';
import { fileOf, type PictureName } from '@/app/_platform/pattern/pictures';
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';
import styles from './Picture.module.css';

interface Props {
  of: PictureName;
  /** Without one, the picture is decoration. */
  label?: string;
  /** By default the reader's. */
  pattern?: Pattern;
  className?: string;
  style?: CSSProperties;
}

/**
 * A card in the reader's pattern, in a place as wide as the CSS variable `--card`. It is a background, because only
 * CSS knows the pattern before the page runs, and the browser fetches only the one that applies.
 */
export function Picture({ of, label, pattern, className, style }: Props): ReactNode {
  const images = PATTERNS.map((each) => `var(--${each},url(${withBase(`/cards/${fileOf(each, of)}`)}))`);
  return (
    <span
      className={clsx(styles.picture, className)}
      style={{ backgroundImage: images.join(' '), ...style }}
      role={label ? 'img' : undefined}
      aria-label={label}
      data-picture={of}
      data-pattern={pattern}
    />
  );
}
