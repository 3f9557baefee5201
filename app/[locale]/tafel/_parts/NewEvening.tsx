import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isRunning, type WrittenPartie } from '@/lib/play/tafel/evening';

/** In the middle of a Partie it asks first. */
export function NewEvening({ partie, start }: { partie: WrittenPartie; start: () => void }): ReactNode {
  const { t } = useSpeaker();
  const [isAsking, setIsAsking] = useState(false);
  const isUnderWay = isRunning(partie) && partie.entries.length > 0;
  const close = (): void => setIsAsking(false);
  return (
    <>
      <Button onClick={isUnderWay ? () => setIsAsking(true) : start}>{t('tafel.new-evening')}</Button>
      {isAsking && (
        <Dialog title={t('tafel.leave.title')} onClose={close} decisive>
          <p>{t('tafel.leave.text', { score: partie.score.join(':') })}</p>
          <ButtonRow>
            <Button look="primary" onClick={close}>
              {t('tafel.leave.no')}
            </Button>
            <Button onClick={start}>{t('tafel.leave.yes')}</Button>
          </ButtonRow>
        </Dialog>
      )}
    </>
  );
}
