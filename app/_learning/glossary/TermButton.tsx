'use client';

import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from '@/app/_ui/layout/Dialog';
import styles from './Glossary.module.css';

export function TermButton({
  word,
  title,
  children,
}: {
  word: ReactNode;
  title: string;
  children: ReactNode;
}): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.term} aria-haspopup="dialog" onClick={() => setIsOpen(true)} data-inline>
        {word}
      </button>
      {/* A dialog may not stand inside a paragraph. */}
      {isOpen &&
        createPortal(
          <Dialog title={title} onClose={() => setIsOpen(false)}>
            {children}
          </Dialog>,
          document.body,
        )}
    </>
  );
}
