import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { Warning } from '@/app/_ui/layout/Page';
import { latecomersOf, seatLatecomers, seatable, swapPairs, vacanciesIn } from '@/lib/tournament/course';
import { enterResult } from '@/lib/tournament/results';
import { missingIn } from '@/lib/tournament/tournament';
import { pairLabels, useActing, useDesk } from '../desk';
import styles from '../Desk.module.css';

export function Latecomers({ index }: { index: number }): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act }] = [useDesk(), useActing()];
  const [round, field, labelOf] = [tournament.rounds[index], seatable(tournament), pairLabels(tournament)];
  const wantsFiller = field.length > 0 && missingIn(round).length > 0;
  const late = latecomersOf(tournament).filter(({ filler }) => !filler || wantsFiller);
  const bye = round.byes.find((number) => field.includes(number));
  if (late.length === 0) return null;
  return (
    <Warning>
      <span className={styles.prompt}>
        <span>
          {t('desk.round.late', { pairs: late.map(({ number }) => labelOf(number)) })}{' '}
          {field.length === 0 && t('desk.round.late-alone')}
          {bye !== undefined && field.length % 2 === 0 && t('desk.round.late-bye', { number: bye })}
        </span>
        {field.length > 0 && <Button onClick={() => act(seatLatecomers)}>{t('desk.round.seat')}</Button>}
      </span>
    </Warning>
  );
}

/** It only asks, since the pair may have played before it left. */
export function Vacancies({ index }: { index: number }): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament }, { act }] = [useDesk(), useActing()];
  return vacanciesIn(tournament, index).map(({ table, absent, standIn }) => {
    const { pairs } = tournament.rounds[index].tables[table];
    const number = pairs[absent === 'both' ? 0 : absent];
    return (
      <Warning key={table}>
        <span className={styles.prompt}>
          <span>{t('desk.round.vacant', { table: table + 1, side: String(absent), number })}</span>
          {standIn !== undefined && (
            <Button onClick={() => act((now) => swapPairs(now, index, [number, standIn]))}>
              {t('desk.round.stand-in', { number: standIn })}
            </Button>
          )}
          <Button onClick={() => act((now) => enterResult(now, { round: index, table, pairs }, { absent }))}>
            {t('desk.round.walkover')}
          </Button>
        </span>
      </Warning>
    );
  });
}
