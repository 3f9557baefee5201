import type { ReactNode } from 'react';
import { ThumbRules } from '@/app/_game/coach/ThumbRules';
import { ClauseText } from '@/app/_house/sheet/ClauseText';
import { RuleList } from '@/app/_house/sheet/RuleList';
import { Dateline, Legend } from '@/app/_house/sheet/Sheet';
import { nameOf } from '@/app/_house/sheet/sheet-link';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { cribRowsOf, rowsOf } from '@/lib/house/sheet/rows';
import { tableCallsOf } from '@/lib/house/sheet/table-calls';
import { CardOrder } from './CardOrder';
import styles from './CribCard.module.css';
import { Signs } from './Signs';

const Part = ({ title, children }: { title: string; children: ReactNode }): ReactNode => (
  <section className={styles.part}>
    <h2>{title}</h2>
    {children}
  </section>
);

function Calls({ set }: { set: RuleSet }): ReactNode {
  const { t, say } = useSpeaker();
  return (
    <dl className={styles.calls}>
      {tableCallsOf(set).map(({ says, means }, index) => (
        <div key={index}>
          <dt>{t('crib.quoted', { call: say(says) })}</dt>
          {means.map((row, order) => (
            <dd key={order}>{'clause' in row ? <ClauseText text={row.clause.text} /> : say(row.line)}</dd>
          ))}
        </div>
      ))}
    </dl>
  );
}

/** All that a beginner needs during a game, for a phone and for one sheet of A4. */
export function CribCard({ set }: { set: RuleSet }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const [rules, deuten] = [cribRowsOf(set), rowsOf(set, 'deuten')];
  const allowed = set.rules.deuten === 'allowed';
  return (
    <article className={styles.card}>
      <header className={styles.head}>
        <h1>{t('crib.title')}</h1>
        <p className={styles.table}>{nameOf(set, speaker)}</p>
      </header>
      <div className={styles.parts}>
        <Part title={t('crib.order')}>
          <CardOrder set={set} />
        </Part>
        <Part title={t('crib.signs', { allowed })}>
          <RuleList entries={deuten} />
          {allowed && <Signs set={set} />}
        </Part>
        <Part title={t('crib.calls')}>
          <Calls set={set} />
        </Part>
        <Part title={t('thumb.title')}>
          <ThumbRules rules={set.rules} />
        </Part>
        <Part title={t('crib.rules')}>
          <RuleList entries={rules} />
        </Part>
      </div>
      <footer className={styles.foot}>
        <Legend set={set} sources={[...rules, ...deuten].map(({ source }) => source)} />
        <p>
          {t('sheet.crib-more')} <Dateline set={set} />
        </p>
      </footer>
    </article>
  );
}
