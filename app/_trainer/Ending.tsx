import type { ReactNode } from 'react';
import { CardFan } from '@/app/_cards/CardFan';
import { Button, ButtonLink, ButtonRow } from '@/app/_shell/Button';
import { pathOf } from '@/app/_shell/paths';
import { useStored } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { Drill } from '@/lib/training/drill';
import { TRAINING } from '@/lib/training/training';
import styles from './Trainer.module.css';

/** Why a drill stops, and where to go from here. */
export function Ending({ drill, run, restart }: { drill: Drill; run: number; restart: () => void }): ReactNode {
  const { t, locale } = useSpeaker();
  const { best } = useStored(TRAINING);
  const isRun = drill === 'streak' || drill === 'sprint';
  const key = isRun || drill === 'daily' || drill === 'review' ? drill : 'not-offered';
  return (
    <div className={styles.pause}>
      <CardFan cards={['EU', 'LO', 'HK']} />
      <h2>{t(`trainer.end.${key}`, { run })}</h2>
      <p>{t(`trainer.end.${key}-text`, { best: isRun ? best[drill] : 0 })}</p>
      <ButtonRow className={styles.centred}>
        {isRun && (
          <Button look="primary" onClick={restart}>
            {t('trainer.again')}
          </Button>
        )}
        <ButtonLink look={isRun ? 'plain' : 'primary'} href={pathOf(locale, 'trainer', 'mixed')}>
          {t('trainer.go-mixed')}
        </ButtonLink>
      </ButtonRow>
    </div>
  );
}
