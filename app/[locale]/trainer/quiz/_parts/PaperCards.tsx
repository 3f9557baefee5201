import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { Picture } from '@/app/_ui/Picture';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { HAND_SIZE, WELI, placeOf, rankOf, suitOf, type Card, type FinishedTrick, type Seat } from '@/lib/engine';
import styles from './Paper.module.css';

interface Props {
  cards: readonly Card[];
  caption?: string;
  /** Above each card, such as who played it. */
  over?: (index: number) => string;
  /** A box under each card, for a cross or a number. */
  boxes?: boolean;
  /** Where the name would give the answer away. */
  unnamed?: boolean;
}

/** Named, since a small card in grey is hard to tell by its picture. */
export function PaperCards({ cards, caption, over, boxes, unnamed }: Props): ReactNode {
  const { name } = useSpeaker();
  return (
    <figure className={clsx(styles.group, caption && styles.captioned)} data-crowded={cards.length > HAND_SIZE}>
      {caption && <figcaption>{caption}</figcaption>}
      {cards.map((card, index) => (
        <div key={card} className={styles.card}>
          {over && <b>{over(index)}</b>}
          <Picture of={card} label={unnamed ? name(card) : undefined} />
          {!unnamed && <span>{name(card)}</span>}
          {boxes && <i className={styles.box} />}
        </div>
      ))}
    </figure>
  );
}

function CardWord({ card, won }: { card: Card; won: boolean }): ReactNode {
  const { name } = useSpeaker();
  const word = (
    <span role="img" aria-label={name(card)}>
      <SuitSign suit={suitOf(card)} size={13} /> {name(card === WELI ? card : rankOf(card))}
    </span>
  );
  return won ? <strong>{word}</strong> : word;
}

/** One line a trick, with the winning card framed. */
export function PaperTricks({ tricks, viewer }: { tricks: readonly FinishedTrick[]; viewer: Seat }): ReactNode {
  const { t } = useSpeaker();
  if (tricks.length === 0) return null;
  return (
    <table className={styles.tricks}>
      <tbody>
        {tricks.map(({ cards, leader, winner }, index) => (
          <tr key={index}>
            <th scope="row">{t('quiz.trick-taken', { number: index + 1, place: placeOf(winner, viewer) })}</th>
            {cards.map((card, order) => (
              <td key={card}>
                <CardWord card={card} won={order === placeOf(winner, leader)} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
