'use client';

import { useInView, useReducedMotion } from 'framer-motion';
import { useRef, type ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Sign } from '@/lib/house/signs/signals';
import { gestureLine, meaningLine } from '@/lib/scenarios';
import { Portrait } from './Portrait';
import styles from './SignFigure.module.css';
import { useActing } from './useActing';

interface Props {
  /** In order, from `signsToGive`. */
  signs: readonly Sign[];
  /** The figure is the reader, as the partner sees them. */
  own?: boolean;
  /** Names what each sign means. The room for it is always kept. */
  explained?: boolean;
  /** Leaves room for a table below. */
  small?: boolean;
}

/** One sign, held still. A club's sign that cannot be drawn stands there in the club's words. */
export function SignStill({ sign }: { sign?: Sign }): ReactNode {
  return (
    <span className={styles.frame}>
      <Portrait gesture={sign?.gesture ?? null} />
      {sign && !sign.gesture && <span className={styles.text}>{sign.text}</span>}
    </span>
  );
}

/** Acts the signs out once it is in view. Beside it they stand still, which is all that reduced motion needs. */
export function SignFigure({ signs, own = false, explained, small }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const stage = useRef<HTMLDivElement>(null);
  const [inView, isStill] = [useInView(stage, { amount: 0.8 }), useReducedMotion()];
  const { index, again } = useActing(signs.length, signs.map(({ means }) => means).join(), inView && !isStill);
  return (
    <figure className={styles.figure} data-small={small} data-own={own}>
      <div ref={stage} className={styles.stage}>
        <SignStill sign={index === null ? undefined : signs[index]} />
        <p className={styles.sides} aria-hidden>
          <span>◂ {t('task.signs.side', { own, side: 'right' })}</span>
          <span>{t('task.signs.side', { own, side: 'left' })} ▸</span>
        </p>
        {signs.length > 0 && (
          <button type="button" className={styles.again} aria-label={t('task.signs.again')} onClick={again}>
            <Icon name="retry" />
          </button>
        )}
      </div>
      <figcaption className={styles.caption}>
        {t('task.signs.who', { own })}
        <ol className={styles.stills} data-crowded={signs.length > 4}>
          {signs.map((sign, order) => (
            <li key={order} data-now={order === index}>
              <span role="img" aria-label={say(gestureLine(sign))}>
                <SignStill sign={sign} />
              </span>
              <span className={styles.means}>{explained && say(meaningLine(sign))}</span>
            </li>
          ))}
          {signs.length === 0 && <li className={styles.none}>{t('task.signs.still')}</li>}
        </ol>
      </figcaption>
    </figure>
  );
}
