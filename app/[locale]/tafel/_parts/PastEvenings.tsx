import type { ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Note } from '@/app/_ui/layout/Page';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isUntouched, type Evening } from '@/lib/play/tafel/evening';
import { resultText } from './names';
import styles from './Tafel.module.css';

export function PastEvenings({ past, resume }: { past: Evening[]; resume: (evening: Evening) => void }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const evenings = past
    .filter((evening) => !isUntouched(evening))
    .sort((a, b) => b.startedAt - a.startedAt || b.updatedAt - a.updatedAt);
  if (evenings.length === 0) return <Note>{t('tafel.past-empty')}</Note>;
  return evenings.map((evening, index) => (
    <div key={index} className={styles.past}>
      <p>{resultText(speaker, evening)}</p>
      <ButtonRow>
        <Button onClick={() => resume(evening)}>{t('tafel.resume')}</Button>
        <ShareButton text={() => resultText(speaker, evening)}>{t('tafel.share')}</ShareButton>
      </ButtonRow>
    </div>
  ));
}
