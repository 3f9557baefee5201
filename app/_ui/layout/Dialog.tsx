import { useEffect, useRef, useSyncExternalStore, type MouseEvent, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import styles from './Dialog.module.css';
import { TapGuard } from '@/app/_ui/controls/TapGuard';

interface ModalProps {
  title: string;
  onClose: () => void;
  className: string;
  children: ReactNode;
}

function isOnBackdrop({ target, currentTarget, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

function watchModals(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.body, { subtree: true, childList: true, attributeFilter: ['open'] });
  return () => observer.disconnect();
}

/** Whether any dialog covers the page, the site's menu included. */
export const useIsCovered = (): boolean =>
  useSyncExternalStore(
    watchModals,
    () => document.querySelector('dialog[open]') !== null,
    () => false,
  );

/** Open for as long as it is rendered. Escape and a tap beside it close it. */
export function Modal({ title, onClose, className, children }: ModalProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement ? opener.focus({ preventScroll: true }) : undefined);
  }, []);
  return (
    <dialog
      ref={dialog}
      className={className}
      aria-label={title}
      onClose={onClose}
      onClick={(event) => isOnBackdrop(event) && onClose()}
    >
      {children}
      <TapGuard />
    </dialog>
  );
}

interface Props extends Omit<ModalProps, 'className'> {
  /** Its content has buttons that close it. */
  decisive?: boolean;
}

/** A titled sheet at the bottom of the screen. */
export function Dialog({ title, onClose, decisive, children }: Props): ReactNode {
  const { t } = useSpeaker();
  return (
    <Modal title={title} onClose={onClose} className={styles.dialog}>
      <h2>{title}</h2>
      {children}
      {!decisive && (
        <div className={styles.close}>
          <Button onClick={onClose}>{t('shell.close')}</Button>
        </div>
      )}
    </Modal>
  );
}
