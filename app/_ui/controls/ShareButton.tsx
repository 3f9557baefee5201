'use client';

import { useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from './Button';
import { Icon } from '@/app/_ui/Icon';
import styles from './ShareButton.module.css';

/** Copies a text, the page's address unless told otherwise. Where the browser forbids that, it shows the text. */
export function ShareButton({
  text = () => location.href,
  children,
}: {
  text?: () => string;
  children: ReactNode;
}): ReactNode {
  const { t } = useSpeaker();
  const [outcome, setOutcome] = useState<'copied' | { byHand: string } | null>(null);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text());
      setOutcome('copied');
    } catch {
      setOutcome({ byHand: text() });
    }
  }

  return (
    <>
      <Button onClick={copy} onBlur={() => outcome === 'copied' && setOutcome(null)}>
        <Icon name={outcome === 'copied' ? 'check' : 'link'} />
        {/* Both words take the same room, or the buttons beside this one would move under a finger. */}
        <span className={styles.words} aria-live="polite">
          <span aria-hidden={outcome === 'copied'}>{children}</span>
          <span aria-hidden={outcome !== 'copied'}>{t('shell.copied')}</span>
        </span>
      </Button>
      {outcome && outcome !== 'copied' && (
        <textarea
          className={styles.text}
          aria-label={t('shell.copy-by-hand')}
          readOnly
          autoFocus
          rows={3}
          value={outcome.byHand}
          onFocus={(event) => event.target.select()}
        />
      )}
    </>
  );
}
