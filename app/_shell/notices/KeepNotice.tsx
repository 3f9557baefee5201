'use client';

import clsx from 'clsx';
import { usePathname } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { KEEPING, isWorthKeeping } from '@/lib/backup/storage-promise';
import { PROGRESS } from '@/lib/learning/lessons/progress';
import { RULE_SETS } from '@/lib/house/stores/rule-sets';
import { TRAINING } from '@/lib/learning/training/training';
import { askToKeep, checkKeeping } from '@/app/_platform/storage/persistence';
import styles from './Notices.module.css';
import { storeOf, useIsLive, useStored } from '@/app/_platform/storage/useStored';

/** Says that the browser may erase the data, until the reader has acknowledged it or the browser has promised not to. */
export function KeepNotice({ className }: { className?: string }): ReactNode {
  const { t, locale } = useSpeaker();
  const { promised, told } = useStored(KEEPING);
  if (promised || told) return null;
  return (
    <aside className={clsx(styles.keep, className)} aria-label={t('shell.keep.title')} data-surround>
      <strong>{t('shell.keep.title')}</strong>
      <p>{t('shell.keep.text')}</p>
      <ButtonRow>
        <ButtonLink href={pathOf(locale, 'data')} prefetch={false} onClick={askToKeep}>
          {t('shell.keep.back-up')}
        </ButtonLink>
        <Button look="quiet" onClick={askToKeep}>
          {t('shell.keep.understood')}
        </Button>
      </ButtonRow>
    </aside>
  );
}

/** Pages for reading and choosing. One that fits a task to the screen has no room to give. */
const CALM_PAGE = /^\/\w+\/(lessons\/.*|trainer\/(dashboard\/)?|rules\/(sheet\/)?)?$/;

const holdsSomething = (): boolean =>
  isWorthKeeping(storeOf(PROGRESS).read(), storeOf(TRAINING).read().attempts, storeOf(RULE_SETS).read());

// Decided once, as a link brings the page, so that it never pushes down what is already being read.
function OnArrival(): ReactNode {
  const isLive = useIsLive();
  const [isDue] = useState(() => isLive && holdsSomething());
  return isDue && <KeepNotice className={styles.abovePage} />;
}

export function KeepNoticeBetweenPages(): ReactNode {
  const path = usePathname();
  useEffect(() => void checkKeeping(), []);
  return CALM_PAGE.test(path) && <OnArrival key={path} />;
}
