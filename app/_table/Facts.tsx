'use client';

import type { ReactNode } from 'react';
import { SuitSign } from '@/app/_cards/SuitSign';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { otherTeam, type Announcement, type PerTeam, type Table, type Team } from '@/lib/engine';
import styles from './Facts.module.css';

/** The strip along the table's top edge. */
export const Facts = ({ children }: { children: ReactNode }): ReactNode => <dl className={styles.facts}>{children}</dl>;

function Fact({ term, children }: { term: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.fact}>
      <dt>{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

/** What is not known, as to a blind partner, shows as a question mark. */
export function AnnouncementFacts({ schlag, trumpf }: Partial<Announcement>): ReactNode {
  const { t, name } = useSpeaker();
  return (
    <>
      <Fact term={t('table.schlag')}>{schlag ? name(schlag) : '?'}</Fact>
      <Fact term={t('table.trumpf')}>
        {trumpf && <SuitSign suit={trumpf} size={18} />} {trumpf ? name(trumpf) : '?'}
      </Fact>
    </>
  );
}

export function StakeFacts({ table: { stake, won }, we }: { table: Table; we: Team }): ReactNode {
  const { t } = useSpeaker();
  const versus = (counts: PerTeam<number>): ReactNode => (
    <>
      <span aria-hidden>{`${counts[we]}:${counts[otherTeam(we)]}`}</span>
      <span className="unseen">{t('table.versus', { ours: counts[we], theirs: counts[otherTeam(we)] })}</span>
    </>
  );
  return (
    <>
      <Fact term={t('table.tricks')}>{versus(won)}</Fact>
      <Fact term={t('table.value')}>
        {stake.value}
        {stake.offer && <span className={styles.offer}> → {stake.offer.value}</span>}
      </Fact>
      <Fact term={t('table.score', { target: stake.rules.target })}>{versus(stake.score)}</Fact>
    </>
  );
}
