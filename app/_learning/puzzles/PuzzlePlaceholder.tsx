import type { ReactNode } from 'react';
import { CardFan } from '@/app/_game/cards/CardFan';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { Button } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import styles from './Trainer.module.css';

interface Props {
  state: 'fetching' | 'notFound' | 'failed';
  progress: number;
  retry: () => void;
}

/** Stands in for a puzzle that is not there yet. */
export function PuzzlePlaceholder({ state, progress, retry }: Props): ReactNode {
  const { t } = useSpeaker();
  if (state === 'failed') return <CoachProblem retry={retry} />;
  return (
    <div className={styles.pause}>
      <CardFan cards={['back', 'back', 'back']} />
      <p role="status">{t(state === 'fetching' ? 'trainer.searching' : 'trainer.not-found')}</p>
      {state === 'fetching' ? (
        <progress value={progress} aria-label={t('trainer.searching')} />
      ) : (
        <Button onClick={retry}>{t('trainer.search-again')}</Button>
      )}
    </div>
  );
}
