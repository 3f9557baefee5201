'use client';

import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { useWakeLock } from '@/app/_platform/browser/useWakeLock';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useStored } from '@/app/_platform/storage/useStored';
import { Button } from '@/app/_ui/controls/Button';
import { Page } from '@/app/_ui/layout/Page';
import { TOURNAMENTS, isKept, tournamentOf, type SavedTournament } from '@/lib/tournament/store';
import styles from './Screen.module.css';
import { SHOWS, slidesOf, type Show } from './slides';

const SECONDS_A_PAGE = 12;

function Pages({ pages, children }: { pages: ReactNode[]; children: ReactNode }): ReactNode {
  const { t } = useSpeaker();
  const [turns, setTurns] = useState(0);
  const [isHeld, setIsHeld] = useState(false);
  const page = turns % Math.max(1, pages.length);
  useEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => setTurns(turns + 1), SECONDS_A_PAGE * 1000);
    return () => clearTimeout(timer);
  }, [turns, isHeld]);
  return (
    <>
      <div className={styles.slide}>{pages[page]}</div>
      <footer data-repeats>
        {children}
        {pages.length > 1 && (
          <>
            <Button look="quiet" onClick={() => setIsHeld(!isHeld)}>
              {t('desk.screen.hold', { held: isHeld })}
            </Button>
            <Button look="quiet" onClick={() => setTurns(turns + 1)}>
              {t('desk.screen.turn')}
            </Button>
            <p>{t('desk.screen.page', { page: page + 1, pages: pages.length })}</p>
          </>
        )}
      </footer>
    </>
  );
}

function toggleFullscreen(): void {
  void (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function Projection({ saved, show }: { saved: SavedTournament; show: Show }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const { title, note, pages } = useMemo(() => slidesOf(saved, show, speaker), [saved, show, speaker]);
  useWakeLock();
  return (
    <div className={styles.screen}>
      <style>{'body [data-surround] { display: none }'}</style>
      <header>
        <h1>{title}</h1>
        <p>{[tournamentOf(saved).name, note].filter(Boolean).join(' · ')}</p>
      </header>
      <Pages key={title} pages={pages}>
        {SHOWS.map((each) => (
          <Button
            key={each}
            look="quiet"
            aria-pressed={each === show}
            onClick={() => setFragment(`${saved.id}/${each}`, 'replace')}
          >
            {t(`desk.screen.show.${each}`)}
          </Button>
        ))}
        {document.fullscreenEnabled && (
          <Button look="quiet" onClick={toggleFullscreen}>
            {t('desk.screen.full')}
          </Button>
        )}
      </Pages>
    </div>
  );
}

/** It only reads, and follows the desk in another window of the same browser. */
export function Screen(): ReactNode {
  const { t } = useSpeaker();
  const fragment = useFragment();
  const [id, show] = (fragment ?? '').split('/');
  const saved = useStored(TOURNAMENTS).find((each) => each.id === id && isKept(each));
  if (saved) return <Projection saved={saved} show={SHOWS.find((each) => each === show) ?? 'auto'} />;
  return <Page title={t('desk.screen.title')}>{fragment !== null && <p>{t('desk.screen.unknown')}</p>}</Page>;
}
