import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from './Button';
import { useSpeaker } from '@/app/_words/WordsProvider';
import styles from './Dialog.module.css';

interface Props {
  title: string;
  onClose: () => void;
  /** Its content has buttons that close it. */
  decisive?: boolean;
  children: ReactNode;
}

/** Open for as long as it is rendered. */
export function Dialog({ title, onClose, decisive, children }: Props): ReactNode {
  const { t } = useSpeaker();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);
  return (
    <dialog ref={dialog} className={styles.dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
      {!decisive && <Button onClick={onClose}>{t('shell.close')}</Button>}
    </dialog>
  );
}
