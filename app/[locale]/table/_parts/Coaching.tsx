import { useMemo, type ReactNode } from 'react';
import { AdviceView } from '@/app/_game/coach/CoachView';
import { VerdictText } from '@/app/_game/coach/VerdictText';
import { Button } from '@/app/_ui/controls/Button';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Advice } from '@/lib/coach/types';
import { roundViewOf, type Step } from '@/lib/engine';
import { assumedStyle } from '@/lib/play/practice/hidden-style';
import { costlyOption, hintTopics } from '@/lib/play/practice/player';
import type { GameInPartie, PartieRecord } from '@/lib/play/practice/record';
import { tellAdvice } from '@/lib/language';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note } from '@/app/_ui/layout/Page';
import styles from './Table.module.css';

export function Hint({
  game,
  record,
  onClose,
}: {
  game: GameInPartie;
  record: PartieRecord;
  onClose: () => void;
}): ReactNode {
  const { t } = useSpeaker();
  const opponent = assumedStyle(record);
  const entry = useMemo(() => ({ position: roundViewOf(game.round, game.seat), opponent }), [game, opponent]);
  return (
    <Dialog title={t('practice.hint')} onClose={onClose}>
      {hintTopics(game).map((about) => (
        <AdviceView key={about} entry={entry} about={about} />
      ))}
      {record.hidden && <Note>{t('people.assumed')}</Note>}
    </Dialog>
  );
}

interface Props {
  advice: Advice;
  step: Step;
  isStyleHidden: boolean;
  takeBack: () => void;
  confirm: () => void;
}

/** "Sicher?" */
export function Warning({ advice, step, isStyleHidden, takeBack, confirm }: Props): ReactNode {
  const { t } = useSpeaker();
  const chosen = costlyOption(advice, step);
  if (!chosen) return null;
  return (
    <Dialog title={t('practice.sure')} onClose={takeBack} decisive>
      <VerdictText telling={tellAdvice(advice, chosen.action)} />
      {isStyleHidden && advice.stake && <Note>{t('people.assumed')}</Note>}
      <div className={styles.pair}>
        <Button look="primary" onClick={takeBack}>
          {t('practice.take-back')}
        </Button>
        <Button onClick={confirm}>{t('practice.anyway')}</Button>
      </div>
    </Dialog>
  );
}
