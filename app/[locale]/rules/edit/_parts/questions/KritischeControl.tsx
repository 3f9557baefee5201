import { useState, type ReactNode } from 'react';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SETTINGS, type Card } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import type { ControlProps } from './Control';
import { Answers } from '@/app/_ui/controls/Fields';
import styles from './Question.module.css';

const MOST_KRITISCHE = SETTINGS.kritische.most;
const USUAL_KRITISCHE = { none: [], classic: PRESETS.bayern.kritische, weli: PRESETS['tirol-kritisch'].kritische };
const KRITISCHE_ANSWERS = ['none', 'classic', 'weli', 'other'] as const;

export function KritischeControl({ settings: { deck, kritische }, onChange }: ControlProps): ReactNode {
  const { t } = useSpeaker();
  const [isPicking, setIsPicking] = useState(false);
  const usual = KRITISCHE_ANSWERS.find((id) => id !== 'other' && USUAL_KRITISCHE[id].join() === kritische.join());
  const answer = isPicking || !usual ? 'other' : usual;
  const hint = t('editor.pick-kritische', { most: MOST_KRITISCHE });

  function toggle(card: Card): void {
    setIsPicking(true);
    if (kritische.includes(card)) onChange(kritische.filter((each) => each !== card));
    else if (kritische.length < MOST_KRITISCHE) onChange([...kritische, card]);
  }

  return (
    <>
      <Answers
        options={KRITISCHE_ANSWERS}
        value={answer}
        labelOf={(value) => t('editor.a.kritische', { value })}
        onPick={(id) => {
          setIsPicking(id === 'other');
          if (id !== 'other') onChange(USUAL_KRITISCHE[id]);
        }}
      />
      {answer === 'other' && (
        <>
          <Note>{hint}</Note>
          <DeckPicker deck={deck} label={hint} picked={kritische} onPick={toggle} />
          <div className={styles.picked}>
            {kritische.map((card, index) => (
              <PlayingCard key={card} card={card} number={index + 1} bare onTap={() => toggle(card)} />
            ))}
          </div>
        </>
      )}
    </>
  );
}
