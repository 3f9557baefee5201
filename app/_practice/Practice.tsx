'use client';

import type { ReactNode } from 'react';
import { useRules } from '@/app/_rules/useRules';
import { Button } from '@/app/_shell/Button';
import { Fold } from '@/app/_shell/Fold';
import { Icon } from '@/app/_shell/Icon';
import { onDemand } from '@/app/_shell/on-demand';
import { Page } from '@/app/_shell/Page';
import { useIsLive, useStored } from '@/app/_storage/useStored';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { TABLE_OPTIONS } from '@/lib/practice/options';
import { PRACTICE, newRecord } from '@/lib/practice/record';
import { BotOptions, PlayOptions } from './Options';
import { Partien } from './Partien';
import { sitDownTo } from './shelf';
import styles from './Table.module.css';

const Waiting = (): ReactNode => <div className={styles.waiting} />;

const Table = onDemand(async () => (await import('./Table')).Table, Waiting);

/** The Partie that is under way, or the choice of opponents for a new one. */
export function Practice(): ReactNode {
  const { t } = useSpeaker();
  const [record, { strength, style }, rules, isLive] = [
    useStored(PRACTICE),
    useStored(TABLE_OPTIONS),
    useRules(),
    useIsLive(),
  ];
  if (record || !isLive) {
    return (
      <>
        <h1 className="unseen">{t('practice.title')}</h1>
        {record ? <Table key={record.startedAt} stored={record} /> : <Waiting />}
      </>
    );
  }

  const sitDown = (): void => sitDownTo(newRecord(rules, { strength, style }, Date.now(), Math.random));

  return (
    <Page title={t('practice.title')} lead={t('practice.lead')}>
      <div className={styles.lobby}>
        <BotOptions />
        <Button look="primary" onClick={sitDown}>
          {t('practice.start')} <Icon name="next" />
        </Button>
        <Fold summary={t('practice.wheels')}>
          <PlayOptions />
        </Fold>
      </div>
      <Partien />
    </Page>
  );
}
