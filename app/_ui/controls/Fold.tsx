'use client';

import { useState, type ReactNode } from 'react';
import styles from './Fold.module.css';

interface Props {
  summary: ReactNode;
  /** Both for a fold whose state is kept elsewhere. */
  open?: boolean;
  onToggle?: (isOpen: boolean) => void;
  children: ReactNode;
}

/** More on request. Its content is made only once it is opened, and then kept. */
export function Fold({ summary, open, onToggle, children }: Props): ReactNode {
  const [wasOpened, setWasOpened] = useState(false);
  return (
    <details
      className={styles.fold}
      open={open}
      onToggle={(event) => {
        setWasOpened(true);
        onToggle?.(event.currentTarget.open);
      }}
    >
      <summary>{summary}</summary>
      {(open || wasOpened) && <div className={styles.content}>{children}</div>}
    </details>
  );
}
