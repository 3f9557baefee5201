import type { ReactNode } from 'react';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { line } from '@/lib/language';
import { writeTournamentFile } from '@/lib/tournament/file';
import { eventLabel } from '@/lib/tournament/labels';
import { redo, undo } from '@/lib/tournament/store';
import { changeSaved, downloadAs, useDesk } from './desk';
import styles from './Desk.module.css';
import { ModeTab } from './ModeTab';
import { PairsTab } from './pairs/PairsTab';
import { RoundsTab } from './rounds/RoundsTab';
import { StandingsTab } from './standings/StandingsTab';

const TABS = ['mode', 'pairs', 'rounds', 'standings'] as const;

/** Always in view: it confirms each step, and takes it back. */
function History(): ReactNode {
  const { t, say } = useSpeaker();
  const { id, log, undone } = useDesk().saved;
  const [last, lastUndone] = [log.at(-1), undone.at(-1)];
  return (
    <div className={styles.history}>
      <p role="status">
        {lastUndone
          ? t('desk.undone', { what: say(eventLabel(lastUndone)) })
          : t('desk.last', { what: say(last ? eventLabel(last) : line('desk.did.nothing')) })}
      </p>
      <div>
        {lastUndone && <Button onClick={() => changeSaved(id, redo)}>{t('desk.redo')}</Button>}
        <Button disabled={!last} onClick={() => changeSaved(id, undo)}>
          <Icon name="retry" /> {t('desk.undo')}
        </Button>
      </div>
    </div>
  );
}

export function DeskView({ tab, place }: { tab?: string; place?: string }): ReactNode {
  const { t, locale } = useSpeaker();
  const { saved, tournament, go } = useDesk();
  const shown = TABS.find((each) => each === tab) ?? 'rounds';
  const screen = `${withBase(pathOf(locale, 'tournament', 'screen'))}#${saved.id}`;
  return (
    <>
      <div className={styles.desk}>
        <header className={styles.head}>
          <div>
            <Button look="quiet" className={styles.back} onClick={() => setFragment('', 'push')}>
              <Icon name="back" /> {t('desk.list.back')}
            </Button>
            <h1>{tournament.name || t('desk.unnamed')}</h1>
          </div>
          <ButtonRow>
            {/* A window of its own can be dragged to the second screen. */}
            <Button onClick={() => window.open(screen, 'watten-screen', 'popup,width=1280,height=720')}>
              {t('desk.screen.open')}
            </Button>
            <Button onClick={() => downloadAs(tournament, 'json', writeTournamentFile(saved))}>
              {t('desk.file.save')}
            </Button>
          </ButtonRow>
        </header>
        <nav className={styles.tabs} aria-label={t('desk.steps')}>
          {TABS.map((each) => (
            <button key={each} type="button" aria-current={each === shown && 'step'} onClick={() => go(each)}>
              {t(`desk.tab.${each}`)}
            </button>
          ))}
        </nav>
        <h2 className="unseen">{t(`desk.tab.${shown}`)}</h2>
        {shown === 'mode' && <ModeTab />}
        {shown === 'pairs' && <PairsTab isForFiller={place === 'filler'} />}
        {shown === 'rounds' && <RoundsTab place={place} />}
        {shown === 'standings' && <StandingsTab />}
      </div>
      <History />
    </>
  );
}
