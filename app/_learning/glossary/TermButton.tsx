'use client';

import { useState, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { pathOf } from '@/app/_platform/browser/paths';
import { useNames, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { ButtonLink } from '@/app/_ui/controls/Button';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { wordEntries, type BuiltEntry } from '@/lib/learning/glossary/wording';
import { Definition } from './Definition';
import styles from './Glossary.module.css';

function TermDialog({ entry, onClose }: { entry: BuiltEntry; onClose: () => void }): ReactNode {
  const { t, locale } = useSpeaker();
  const [worded] = wordEntries([entry], locale, useNames());
  return (
    <Dialog title={worded.term} onClose={onClose}>
      <Definition entry={worded} />
      <ButtonLink look="quiet" href={pathOf(locale, 'glossary')} prefetch={false}>
        {t('glossary.all')}
      </ButtonLink>
    </Dialog>
  );
}

export function TermButton({ entry, children }: { entry: BuiltEntry; children: ReactNode }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" className={styles.term} aria-haspopup="dialog" onClick={() => setIsOpen(true)} data-inline>
        {children}
      </button>
      {/* A dialog may not stand inside a paragraph. */}
      {isOpen && createPortal(<TermDialog entry={entry} onClose={() => setIsOpen(false)} />, document.body)}
    </>
  );
}
