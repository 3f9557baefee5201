'use client';

import type { ReactNode } from 'react';
import { random } from '@/app/_platform/browser/surroundings';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Icon } from '@/app/_ui/Icon';
import { onDemand } from '@/app/_ui/layout/on-demand';
import { Page, Waiting } from '@/app/_ui/layout/Page';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { recordFor } from '@/lib/play/practice/hidden-style';
import { TABLE_OPTIONS } from '@/lib/play/practice/options';
import { PRACTICE } from '@/lib/play/practice/record';
import { BotOptions, PartnerOptions, PlayOptions } from './Options';
import { Partien } from './Partien';
import { sitDownTo } from './partie-shelf';
import styles from './Table.module.css';

const Table = onDemand(async () => (await import('./Table')).Table, Waiting);

/** The Partie that is under way, or the choice of opponents for a new one. */
export function Practice(): ReactNode {
  const { t } = useSpeaker();
  const [record, options, rules, isLive] = [useStored(PRACTICE), useStored(TABLE_OPTIONS), useRules(), useIsLive()];
  if (record || !isLive) {
    return (
      <>
        <h1 className="unseen">{t('practice.title')}</h1>
        {record ? <Table key={record.startedAt} stored={record} /> : <Waiting />}
      </>
    );
  }

  const sitDown = (): void => sitDownTo(recordFor(rules, options, Date.now(), random));

  return (
    <Page title={t('practice.title')} lead={t('practice.lead')}>
      <div className={styles.lobby}>
        <BotOptions />
        <Button look="primary" onClick={sitDown}>
          {t('practice.start')} <Icon name="next" />
        </Button>
        <Fold summary={t('people.partner')}>
          <PartnerOptions />
        </Fold>
        <Fold summary={t('practice.wheels')}>
          <PlayOptions />
        </Fold>
      </div>
      <Partien />
    </Page>
  );
}
