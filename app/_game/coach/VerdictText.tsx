import type { ReactNode } from 'react';
import { useLighting } from '@/app/_game/cards/Spotlight';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Picture } from '@/app/_ui/Picture';
import type { Card } from '@/lib/engine';
import { linesOf, type Telling } from '@/lib/language';
import styles from './VerdictText.module.css';

const MOST_PICTURED = 3;

/** Many of these cards are in a hidden hand, where no light can show them. */
function Named({ cards = [] }: { cards?: readonly Card[] }): ReactNode {
  const shown = [...new Set(cards)].slice(0, MOST_PICTURED);
  return (
    shown.length > 0 && (
      <span className={styles.cards}>
        {shown.map((card) => (
          <Picture key={card} of={card} />
        ))}
      </span>
    )
  );
}

/** The words of every verdict: the advice, the reasons one under the other, the price, and any remarks. */
export function VerdictText({ telling }: { telling: Telling }): ReactNode {
  const { say } = useSpeaker();
  const { summary, why, price, notes = [] } = telling;
  useLighting(linesOf(telling).flatMap(({ cards = [] }) => cards));
  return (
    <div className={styles.text}>
      <p>
        <strong>{say(summary)}</strong> {!price && say(why)}
      </p>
      {price && why.length > 0 && (
        <ul className={styles.reasons} data-reasons>
          {why.map((reason, index) => (
            <li key={index}>
              <Named cards={reason.cards} />
              {say(reason)}
            </li>
          ))}
        </ul>
      )}
      {price && price.length > 0 && <p data-price>{say(price)}</p>}
      {notes.length > 0 && <p className={styles.notes}>{say(notes)}</p>}
    </div>
  );
}
