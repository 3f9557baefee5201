import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Icon } from '@/app/_ui/Icon';
import { Panel } from '@/app/_ui/layout/Page';
import { OPPONENTS, type Opponent } from '@/lib/coach/types';
import type { PartieRecord } from '@/lib/play/practice/record';
import styles from './StyleGuess.module.css';
import { Tells } from './Tells';

interface Props {
  record: PartieRecord;
  onGuess: (style: Opponent) => void;
}

/** After a Partie against a hidden style: the question, and then its answer. */
export function StyleGuess({ record, onGuess }: Props): ReactNode {
  const { t } = useSpeaker();
  const [picked, setPicked] = useState<Opponent>();
  const [{ style }, guess] = [record.bot, record.hidden?.guess];
  // The button that had the focus is gone.
  const answer = useRef<HTMLHeadingElement>(null);
  useEffect(() => void (picked && guess && answer.current?.focus()), [picked, guess]);

  if (!guess)
    return (
      <Panel className={styles.question}>
        <Choice
          legend={<h2>{t('people.question')}</h2>}
          options={OPPONENTS}
          value={picked}
          labelOf={(each) => (
            <span className={styles.option}>
              {t(`coach.opponent.${each}`)} <small>{t(`people.mark.${each}`)}</small>
            </span>
          )}
          onChange={setPicked}
        />
        <Button look="primary" disabled={!picked} onClick={() => picked && onGuess(picked)}>
          {t('people.reveal')}
        </Button>
      </Panel>
    );
  return (
    <Panel>
      <h2 ref={answer} tabIndex={-1} className={styles.answer} data-right={guess === style}>
        <Icon name={guess === style ? 'check' : 'cross'} /> {t('people.answer', { right: guess === style, style })}
      </h2>
      <p>
        {guess !== style && t('people.guessed', { guess: t(`coach.opponent.${guess}`) })}{' '}
        {t(`coach.opponent.${style}-sits`)}
      </p>
      <Tells record={record} guess={guess} />
    </Panel>
  );
}
