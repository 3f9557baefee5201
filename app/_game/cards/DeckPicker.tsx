import type { ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { Picture } from '@/app/_ui/Picture';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SUITS, deckOf, suitOf, type Card, type DeckSize } from '@/lib/engine';
import styles from './DeckPicker.module.css';

interface Props {
  deck: DeckSize;
  label: string;
  /** Given where a tap switches a card on and off. */
  picked?: readonly Card[];
  /** Cards that lie elsewhere. */
  taken?: readonly Card[];
  onPick: (card: Card) => void;
}

/** The whole deck on one phone screen: a two-ended card shows only its upper half. */
export function DeckPicker({ deck, label, picked, taken = [], onPick }: Props): ReactNode {
  const { name } = useSpeaker();
  return (
    <div className={styles.deck} role="group" aria-label={label}>
      {SUITS.map((suit) => (
        <div key={suit} className={styles.suit}>
          {deckOf(deck)
            .filter((card) => suitOf(card) === suit)
            .map((card) => {
              const isPicked = picked?.includes(card);
              const isTaken = !isPicked && taken.includes(card);
              return (
                <button
                  key={card}
                  type="button"
                  className={styles.card}
                  aria-label={name(card)}
                  aria-pressed={isPicked}
                  aria-disabled={isTaken}
                  onClick={() => isTaken || onPick(card)}
                >
                  <Picture of={card} />
                  {isPicked && (
                    <span className={styles.tick}>
                      <Icon name="check" />
                    </span>
                  )}
                </button>
              );
            })}
        </div>
      ))}
    </div>
  );
}
