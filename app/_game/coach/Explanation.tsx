'use client';

import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isDoubtful } from '@/lib/coach/advice/grade';
import { OPPONENTS, isMixed, type Advice, type Opponent, type StakeDetails } from '@/lib/coach/types';
import type { Position } from '@/lib/engine';
import { percent } from '@/lib/language';
import { ChanceBar } from './ChanceBar';
import styles from './Explanation.module.css';
import { OptionTable, actionName } from './OptionTable';
import { SampleGames } from './SampleGames';

function DangerousCards({ stake }: { stake: StakeDetails }): ReactNode {
  const { t } = useSpeaker();
  return (
    <div>
      <p className={styles.heading}>{t('coach.dangerous')}</p>
      <Note>{t('coach.dangerous-note', { count: stake.dangerous.length })}</Note>
      <ul className={styles.cards}>
        {stake.dangerous.map(({ card, chance }) => (
          <li key={card}>
            <PlayingCard card={card} bare />
            {t('coach.percent', { percent: percent(chance) })}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** The other opponents get few deals, so a row that cannot tell the calls apart only leans. */
function ByOpponent({ stake, asked }: { stake: StakeDetails; asked: Opponent }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('coach.against')}</th>
          <th scope="col">{t('coach.advice')}</th>
        </tr>
      </thead>
      <tbody>
        {OPPONENTS.map((opponent) => {
          const verdict = stake.byOpponent[opponent];
          if (!verdict) return null;
          const action = actionName(speaker, verdict.best[0], { stake });
          const leans = opponent !== asked && verdict.options.some(isDoubtful);
          return (
            <tr key={opponent}>
              <th scope="row">{t(`coach.opponent.${opponent}`)}</th>
              <td>{leans ? t('coach.leaning', { action }) : isMixed(verdict) ? t('coach.both-fine') : action}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** Everything behind a bidding verdict. */
export function Explanation({
  position,
  opponent,
  advice,
}: {
  position: Position;
  opponent: Opponent;
  advice: Advice;
}): ReactNode {
  const { t } = useSpeaker();
  const { stake } = advice;
  if (!stake) return null;
  const fold = percent(stake.foldChance);
  return (
    <>
      <ChanceBar advice={advice} />
      <OptionTable advice={advice} />
      {stake.kind === 'raise' && <Note>{t('coach.later', { later: percent(stake.raisesLater) })}</Note>}
      {stake.kind === 'raise' && advice.win < 0.5 && !stake.shortChance && (
        <div>
          <p className={styles.heading}>{t('coach.bluff')}</p>
          <Note>
            {stake.bluffBreakEven === null
              ? t('coach.bluff-irrelevant', { fold, isFree: advice.best[0] === 'raise' })
              : t('coach.bluff-needs', { needed: percent(stake.bluffBreakEven), fold })}
          </Note>
        </div>
      )}
      <DangerousCards stake={stake} />
      <ByOpponent stake={stake} asked={opponent} />
      <Note>
        {t('coach.limits', { deals: advice.deals })} {opponent === 'strong' && t('coach.strangers')}
      </Note>
      <Fold summary={t('coach.tally')}>
        <SampleGames position={position} opponent={opponent} />
      </Fold>
    </>
  );
}
