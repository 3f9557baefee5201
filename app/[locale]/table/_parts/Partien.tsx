import { useMemo, useState, type ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Dialog } from '@/app/_ui/layout/Dialog';
import { Note } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { KeepNotice } from '@/app/_shell/notices/KeepNotice';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { RuleError, attempt, hasPartners, teamOf, type Score } from '@/lib/engine';
import { isSecret, linkTo } from '@/lib/play/practice/hidden-style';
import { PARTIEN } from '@/lib/play/practice/partien';
import { PLAYER, currentGameOf, partieAfter, type PartieRecord } from '@/lib/play/practice/record';
import { formatTime } from '@/lib/house/dates';
import styles from './Partien.module.css';
import { forget, sitDownTo } from './partie-shelf';

const AT_A_TIME = 10;

function resultIn(record: PartieRecord): { state: 'open' | 'won' | 'lost' | 'broken'; score: Score } {
  const partie = attempt(() => partieAfter(currentGameOf(record)));
  if (partie instanceof RuleError) return { state: 'broken', score: [0, 0] };
  const { score, winner } = partie;
  return { state: winner === null ? 'open' : winner === teamOf(PLAYER) ? 'won' : 'lost', score };
}

function Kept({ record }: { record: PartieRecord }): ReactNode {
  const { t, locale } = useSpeaker();
  const [isAsking, setIsAsking] = useState(false);
  const { state, score } = useMemo(() => resultIn(record), [record]);
  const link = useMemo(() => linkTo(record), [record]);
  const title = t('practice.kept.result', { state, ours: score[0], theirs: score[1] });
  const when = formatTime(record.startedAt, locale, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li className={styles.partie}>
      <div>
        <h3>{title}</h3>
        <Note>
          {when} · {t(`practice.strength.${record.bot.strength}`)} ·{' '}
          {t(isSecret(record) ? 'people.hidden' : `coach.opponent.${record.bot.style}`)}
          {!hasPartners(record.rules) && ` · ${t('practice.kept.two')}`}
        </Note>
      </div>
      <Button look="quiet" onClick={() => setIsAsking(true)}>
        {t('practice.kept.delete')}
      </Button>
      <div className={styles.ways}>
        {state === 'open' && <Button onClick={() => sitDownTo(record)}>{t('practice.kept.resume')}</Button>}
        {record.hidden && (state === 'won' || state === 'lost') && (
          <Button onClick={() => sitDownTo(record)}>
            {t(isSecret(record) ? 'people.to-guess' : 'people.to-answer')}
          </Button>
        )}
        {(state === 'broken' || score.some((points) => points > 0)) && (
          <ButtonLink href={`${pathOf(locale, 'table', 'review')}#${link}`} prefetch={false}>
            {t('practice.kept.review')}
          </ButtonLink>
        )}
      </div>
      {isAsking && (
        <Dialog title={t('practice.kept.delete-title')} onClose={() => setIsAsking(false)} decisive>
          <p>{t('practice.kept.delete-text', { title, when })}</p>
          <ButtonRow>
            <Button look="primary" onClick={() => setIsAsking(false)}>
              {t('practice.kept.keep')}
            </Button>
            <Button onClick={() => [setIsAsking(false), forget(record)]}>{t('practice.kept.delete')}</Button>
          </ButtonRow>
        </Dialog>
      )}
    </li>
  );
}

/** The Partien that have left the table. */
export function Partien(): ReactNode {
  const { t } = useSpeaker();
  const partien = useStored(PARTIEN);
  const [count, setCount] = useState(AT_A_TIME);
  if (partien.length === 0) return null;
  return (
    <section className={styles.partien}>
      <h2>{t('practice.kept.title')}</h2>
      <ul>
        {partien.slice(0, count).map((record, index) => (
          <Kept key={`${record.startedAt} ${index}`} record={record} />
        ))}
      </ul>
      {partien.length > count && <Button onClick={() => setCount(count + AT_A_TIME)}>{t('practice.kept.more')}</Button>}
      <KeepNotice />
    </section>
  );
}
