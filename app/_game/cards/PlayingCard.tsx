'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { Picture } from '@/app/_ui/Picture';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Card } from '@/lib/engine';
import type { NounId } from '@/lib/language';
import { useIsLit } from './Spotlight';
import styles from './PlayingCard.module.css';

export interface CardLook {
  showName?: boolean;
  role?: NounId | null;
  /** Never by colour alone: each has a sign or a shape too. */
  mark?: 'right' | 'wrong' | 'picked' | 'wins' | 'faded';
  /** Its place in an order. */
  number?: number;
  /** Makes the card a button. */
  onTap?: () => void;
  /** Stays a button, so that focus is not lost. */
  disabled?: boolean;
  pressed?: boolean;
  /** Leaves no room for a label. Otherwise the room is kept, so that a label appearing moves nothing. */
  bare?: boolean;
}

interface Props extends CardLook {
  card: Card;
}

/** As wide as the CSS variable `--card`. */
export function PlayingCard({ card, showName, role, mark, number, onTap, disabled, pressed, bare }: Props): ReactNode {
  const { t, name } = useSpeaker();
  const isLit = useIsLit(card);
  const markWord = mark === 'right' || mark === 'wrong' || mark === 'wins' ? t(`shell.mark.${mark}`) : null;
  const label = [name(card), role && name(role), number && t('shell.mark.number', { number }), markWord]
    .filter(Boolean)
    .join(', ');
  const face = (
    <>
      <span className={styles.face}>
        <Picture of={card} />
        {number && <span className={styles.number}>{number}</span>}
        {(markWord || (mark === 'picked' && !number)) && (
          <span className={styles.sign}>
            <Icon name={mark === 'wrong' ? 'cross' : 'check'} />
          </span>
        )}
      </span>
      {!bare && (
        <span className={styles.label}>
          {showName && <span className={styles.name}>{name(card)}</span>}
          {role && <span className={styles.role}>{name(role)}</span>}
        </span>
      )}
    </>
  );
  const shared = {
    className: clsx(styles.card, mark && styles[mark]),
    'aria-label': label,
    'data-card': card,
    'data-mark': mark,
    'data-lit': isLit || undefined,
  };
  if (!onTap)
    return (
      <span role="img" {...shared}>
        {face}
      </span>
    );
  return (
    <button
      type="button"
      {...shared}
      aria-pressed={pressed}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onTap}
    >
      {face}
    </button>
  );
}
