'use client';

import { useState, type ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { Sliding } from '@/app/_game/cards/Sliding';
import { AnnouncementPicker } from '@/app/_game/cards/AnnouncementPicker';
import { useRules } from '@/app/_platform/rules/useRules';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { Felt } from '@/app/_game/table/Felt';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { ROLES, SUITS, cardsWithRole, possibleSchlaege, rankingOf, suitOf, type Announcement } from '@/lib/engine';
import { named } from '@/lib/language';
import taskStyles from './LessonScenario.module.css';
import styles from './RankingExplorer.module.css';

const START: Announcement = { schlag: 'O', trumpf: 'L' };

export function RankingExplorer(): ReactNode {
  const { t } = useSpeaker();
  const rules = useRules();
  const [picked, setPicked] = useState(START);
  const ranking = rankingOf(rules, possibleSchlaege(rules).includes(picked.schlag) ? picked : START);
  const rechte = cardsWithRole(ranking, 'rechte');
  return (
    <div className={taskStyles.task} data-explorer data-pending={!useIsLive() || undefined}>
      <div className={styles.explorer}>
        <AnnouncementPicker
          rules={rules}
          value={ranking}
          onChange={(change) => setPicked({ schlag: ranking.schlag, trumpf: ranking.trumpf, ...change })}
        />
        <Felt className="bleed">
          <Sliding order={`${ranking.schlag} ${ranking.trumpf}`}>
            <ol className={styles.ladder}>
              {ROLES.map((role) => {
                const cards = cardsWithRole(ranking, role);
                const bySuit =
                  role === 'plain' ? SUITS.flatMap((suit) => cards.filter((card) => suitOf(card) === suit)) : cards;
                return (
                  cards.length > 0 && (
                    <li key={role} className={styles.rung} data-role={role}>
                      <span className={styles.role}>{t(`lesson.explorer.${role}`)}</span>
                      <div className={styles.cards}>
                        {bySuit.map((card) => (
                          <div key={card} data-slides={card}>
                            <PlayingCard card={card} bare />
                          </div>
                        ))}
                      </div>
                    </li>
                  )
                );
              })}
            </ol>
          </Sliding>
        </Felt>
        <p role="status" className={styles.status}>
          {t('lesson.explorer.status', { rechte: named(rechte), count: rechte.length })}
        </p>
      </div>
    </div>
  );
}
