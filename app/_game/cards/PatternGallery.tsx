import { useId, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SAMPLE_CARDS } from '@/app/_platform/pattern/pictures';
import { Icon } from '@/app/_ui/Icon';
import { Picture } from '@/app/_ui/Picture';
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';
import styles from './PatternGallery.module.css';

interface Props {
  legend: ReactNode;
  value: Pattern | null;
  /** Also reports a tap on the present one. */
  onPick: (pattern: Pattern) => void;
}

/** The same four cards in each pattern, to compare and to choose from. */
export function PatternGallery({ legend, value, onPick }: Props): ReactNode {
  const { t } = useSpeaker();
  const name = useId();
  return (
    <fieldset className={styles.gallery}>
      <legend>{legend}</legend>
      {PATTERNS.map((pattern) => (
        <label key={pattern} className={styles.pattern} data-chosen={pattern === value}>
          <input
            type="radio"
            name={name}
            value={pattern}
            checked={pattern === value}
            onChange={() => onPick(pattern)}
            onClick={() => pattern === value && onPick(pattern)}
          />
          <span className={styles.name}>
            {t(`pattern.name.${pattern}`)} <small>{t(`pattern.where.${pattern}`)}</small>
          </span>
          <span className={styles.tick}>{pattern === value && <Icon name="check" />}</span>
          <span className={styles.cards}>
            {SAMPLE_CARDS.map((card) => (
              <Picture key={card} of={card} pattern={pattern} />
            ))}
          </span>
        </label>
      ))}
    </fieldset>
  );
}
