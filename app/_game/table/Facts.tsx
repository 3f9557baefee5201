'use client';

import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { otherTeam, type Announcement, type PerTeam, type Stake, type Table, type Team } from '@/lib/engine';
import styles from './Facts.module.css';

function Fact({ term, children }: { term: string; children: ReactNode }): ReactNode {
  return (
    <div className={styles.fact}>
      <dt>{term}</dt>
      <dd>{children}</dd>
    </div>
  );
}

interface StakeProps {
  table: Table;
  we: Team;
  /** The same game at a second score. */
  otherTable?: Table;
}

function StakeFacts({ table: { stake, won }, we, otherTable }: StakeProps): ReactNode {
  const { t } = useSpeaker();
  const versus = (counts: PerTeam<number>): ReactNode => (
    <>
      <span aria-hidden>{`${counts[we]}:${counts[otherTeam(we)]}`}</span>
      <span className="unseen">{t('table.versus', { ours: counts[we], theirs: counts[otherTeam(we)] })}</span>
    </>
  );
  const worth = ({ value, offer }: Stake): ReactNode => (
    <>
      {value}
      {offer && <span className={styles.offer}> → {offer.value}</span>}
    </>
  );
  const tricks = <Fact term={t('table.tricks')}>{versus(won)}</Fact>;
  if (otherTable)
    return (
      <>
        {tricks}
        <Fact term={t('table.target')}>{stake.rules.target}</Fact>
        {[stake, otherTable.stake].map((each, index) => (
          <div key={index} className={clsx(styles.fact, styles.alternative)}>
            <dt>{t('table.alternative', { index })}</dt>
            <dd>
              {versus(each.score)} <small>{t('table.for')}</small> {worth(each)}
            </dd>
            {each.standing.gespannt.includes(true) && (
              <dd className={styles.aside}>
                {t('table.gespannt', { we: each.standing.gespannt[we], they: each.standing.gespannt[otherTeam(we)] })}
              </dd>
            )}
          </div>
        ))}
      </>
    );
  return (
    <>
      {tricks}
      <Fact term={t('table.value')}>{worth(stake)}</Fact>
      <Fact term={t('table.score', { target: stake.rules.target })}>
        <small aria-hidden>{t('table.ours-first')}</small> {versus(stake.score)}
      </Fact>
    </>
  );
}

type Props = { announced: Partial<Announcement> } & Partial<StakeProps>;

/** The strip along the table's top edge. What is not known, as to a blind partner, shows as a question mark. */
export function Facts({ announced: { schlag, trumpf }, table, we = 0, otherTable }: Props): ReactNode {
  const { t, name } = useSpeaker();
  return (
    <dl className={clsx(styles.facts, otherTable && styles.twoScores)}>
      <Fact term={t('table.schlag')}>{schlag ? name(schlag) : '?'}</Fact>
      <Fact term={t('table.trumpf')}>
        {trumpf && <SuitSign suit={trumpf} size={18} />} {trumpf ? name(trumpf) : '?'}
      </Fact>
      {table && <StakeFacts table={table} we={we} otherTable={otherTable} />}
    </dl>
  );
}
