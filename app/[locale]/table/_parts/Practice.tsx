'use client';

import type { ReactNode } from 'react';
import { random } from '@/app/_platform/browser/surroundings';
import { useLessonRules, useRules } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Icon } from '@/app/_ui/Icon';
import { onDemand } from '@/app/_ui/layout/on-demand';
import { Note, Page, Waiting } from '@/app/_ui/layout/Page';
import { patchStored, useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { Seated, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { setFragment, useFragment } from '@/app/_platform/browser/useFragment';
import { PlayersFold } from '@/app/_game/table/PlayersChoice';
import { GAME_PLAYERS, hasPartners, type GamePlayers } from '@/lib/engine';
import { recordFor } from '@/lib/play/practice/hidden-style';
import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { PRACTICE } from '@/lib/play/practice/record';
import { BotOptions, PartnerOptions, PlayOptions } from './Options';
import { Partien } from './Partien';
import { sitDownTo } from './partie-shelf';
import styles from './Table.module.css';

const Table = onDemand(async () => (await import('./Table')).Table, Waiting);

function Lobby({ players }: { players: GamePlayers }): ReactNode {
  const { t } = useSpeaker();
  const [options, rules] = [useStored(TABLE_OPTIONS), useRules()];
  const hasClauses = Boolean(useLessonRules().replaced?.length);
  const sitDown = (): void => sitDownTo(recordFor(rules, { ...options, players }, Date.now(), random));

  function reseat(count: GamePlayers): void {
    patchStored(TABLE_OPTIONS, { players: count });
    setFragment('', 'replace');
  }

  return (
    <Page title={t('practice.title')} lead={t('practice.lead')}>
      <div className={styles.lobby}>
        <BotOptions />
        <Button look="primary" onClick={sitDown}>
          {t('practice.start')} <Icon name="next" />
        </Button>
        <PlayersFold options={GAME_PLAYERS} value={players} onChange={reseat} />
        {hasPartners({ players }) && (
          <Fold summary={t('people.partner')}>
            <PartnerOptions />
          </Fold>
        )}
        <Fold summary={t('practice.wheels')}>
          <PlayOptions />
        </Fold>
      </div>
      {hasClauses && <Note>{t('practice.clauses')}</Note>}
      <Partien />
    </Page>
  );
}

/** The Partie that is under way, or the choice of opponents for a new one. The address `#two` lays the table for two. */
export function Practice(): ReactNode {
  const { t } = useSpeaker();
  const [record, options, fragment, isLive] = [
    useStored(PRACTICE),
    useStored(TABLE_OPTIONS),
    useFragment(),
    useIsLive(),
  ];
  const players = fragment === 'two' ? 2 : (options.players ?? 4);
  return (
    <Seated at={record?.rules ?? { players }}>
      {record || !isLive ? (
        <>
          <h1 className="unseen">{t('practice.title')}</h1>
          {record ? <Table key={record.startedAt} stored={record} /> : <Waiting />}
        </>
      ) : (
        <Lobby players={players} />
      )}
    </Seated>
  );
}
