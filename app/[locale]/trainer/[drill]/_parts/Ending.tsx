import type { ReactNode } from 'react';
import { CardFan } from '@/app/_game/cards/CardFan';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { pathOf } from '@/app/_platform/browser/paths';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Drill } from '@/lib/learning/training/drill';
import { TRAINING } from '@/lib/learning/training/training';
import styles from '@/app/_learning/puzzles/Trainer.module.css';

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
