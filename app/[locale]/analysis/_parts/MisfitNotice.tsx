import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Problem } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Misfit } from '@/lib/play/analysis/refit-moves';
import { placeOf, type Seat } from '@/lib/engine';
import { named } from '@/lib/language';
import styles from './Analysis.module.css';

interface Props {
  misfit: Misfit;
  viewer: Seat;
  onKeep: () => void;
  onFit: () => void;
}

/** Stays in sight while the form shows a seat or an announcement that the entered moves do not fit. */
export function MisfitNotice({ misfit, viewer, onKeep, onFit }: Props): ReactNode {
  const { t } = useSpeaker();
  return (
    <div className={styles.misfit}>
      <Problem>
        <p>
          <strong>{t('analysis.misfit')}</strong>{' '}
          {misfit.cause === 'winner'
            ? t('analysis.misfit.winner', {
                trick: misfit.trick,
                was: placeOf(misfit.was, viewer),
                now: placeOf(misfit.now, viewer),
                cards: named(misfit.later),
                count: misfit.later.length,
              })
            : t(`analysis.misfit.${misfit.cause}`)}
        </p>
        <ButtonRow>
          <Button look="primary" onClick={onKeep}>
            {t('analysis.misfit.keep')}
          </Button>
          <Button onClick={onFit}>
            {t('analysis.misfit.fit', { count: misfit.cause === 'winner' ? misfit.later.length : 0 })}
          </Button>
        </ButtonRow>
      </Problem>
    </div>
  );
}
