import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { ladderOf } from '@/lib/house/sheet/ladder';
import styles from './RankingPicture.module.css';

export function RankingPicture({ set }: { set: RuleSet }): ReactNode {
  const { t } = useSpeaker();
  const { schlag, trumpf, rungs } = ladderOf(set);
  return (
    <figure className={styles.picture}>
      <figcaption>{t('sheet.picture', { schlag, trumpf })}</figcaption>
      <ol>
        {rungs.map(({ role, cards, clauses }) => (
          <li key={role} data-rung={role}>
            <span className={styles.cards}>
              {cards.map((card) => (
                <PlayingCard key={card} card={card} bare />
              ))}
              {clauses.map((number) => (
                <span key={number} className={styles.clause}>
                  {t('sheet.see-clause', { number })}
                </span>
              ))}
            </span>
            <span className={styles.role}>{t(`sheet.rung.${role}`)}</span>
          </li>
        ))}
      </ol>
    </figure>
  );
}
