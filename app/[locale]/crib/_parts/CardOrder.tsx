import type { ReactNode } from 'react';
import { PlayingCard } from '@/app/_game/cards/PlayingCard';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SUITS, type Card, type Role } from '@/lib/engine';
import type { RuleSet } from '@/lib/house/rule-set';
import { ladderOf } from '@/lib/house/sheet/ladder';
import { nicknameOf } from '@/lib/language';
import styles from './Pictures.module.css';

function NamedCard({ card, role }: { card: Card; role: Role }): ReactNode {
  const { name } = useSpeaker();
  const nickname = role === 'kritisch' && nicknameOf(card);
  return (
    <div className={styles.named}>
      <PlayingCard card={card} bare />
      {nickname && name(nickname) !== name(card) && <b>{name(nickname)}</b>}
      <span aria-hidden>{name(card)}</span>
    </div>
  );
}

function Rung({ role, children }: { role: Role; children: ReactNode }): ReactNode {
  const { t } = useSpeaker();
  return (
    <li className={styles.rung} data-rung={role}>
      <p>
        <b>{t(`crib.role.${role}`)}</b> {t(`crib.is.${role}`)}
      </p>
      <div className={styles.cards}>{children}</div>
    </li>
  );
}

export function CardOrder({ set }: { set: RuleSet }): ReactNode {
  const { t, name } = useSpeaker();
  const { schlag, trumpf, rungs } = ladderOf(set);
  return (
    <>
      <p className={styles.aside}>{t('crib.example', { schlag, trumpf })}</p>
      <ol className={styles.ladder}>
        {rungs.map(({ role, cards, clauses }) => (
          <Rung key={role} role={role}>
            {cards.map((card) => (
              <NamedCard key={card} card={card} role={role} />
            ))}
            {clauses.map((number) => (
              <span key={number} className={styles.clause}>
                {t('sheet.see-clause', { number })}
              </span>
            ))}
          </Rung>
        ))}
        <Rung role="plain">
          {SUITS.filter((suit) => suit !== trumpf).map((suit) => (
            <span key={suit} className={styles.suit}>
              <SuitSign suit={suit} size={28} /> {name(suit)}
            </span>
          ))}
        </Rung>
      </ol>
    </>
  );
}
