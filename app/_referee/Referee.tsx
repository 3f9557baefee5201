'use client';

import { useRef, useState, type ReactNode } from 'react';
import { CardRow } from '@/app/_cards/CardRow';
import { DeckPicker } from '@/app/_cards/DeckPicker';
import { AnnouncementPicker } from '@/app/_rules/AnnouncementPicker';
import { useRules } from '@/app/_rules/useRules';
import { Button } from '@/app/_shell/Button';
import { Choice, Switch } from '@/app/_shell/Choice';
import { Note } from '@/app/_shell/Page';
import { bringIntoView } from '@/app/_shell/scroll';
import { useIsLive } from '@/app/_storage/useStored';
import { Felt } from '@/app/_table/Felt';
import { useSpeaker } from '@/app/_words/WordsProvider';
import {
  SEATS,
  TRICK_SIZE,
  rankingOf,
  winnerOf,
  type Announcement,
  type Card,
  type Rules,
  type Seat,
} from '@/lib/engine';
import { roleNounOf } from '@/lib/words';
import styles from './Referee.module.css';
import { Ruling } from './Ruling';

function Bench({ rules }: { rules: Rules }): ReactNode {
  const { t } = useSpeaker();
  const [{ schlag, trumpf }, setAnnounced] = useState<Partial<Announcement>>({});
  const [cards, setCards] = useState<Card[]>([]);
  const [isFirstTrick, setIsFirstTrick] = useState(true);
  const [leader, setLeader] = useState<Seat>(0);
  const [deck, result] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const ranking = schlag && trumpf ? rankingOf(rules, { schlag, trumpf }) : null;
  const winner = ranking && cards[winnerOf(ranking, cards)];

  function announce(part: Partial<Announcement>): void {
    const next = { schlag, trumpf, ...part };
    setAnnounced(next);
    if (!ranking && next.schlag && next.trumpf) bringIntoView(deck.current, 'start');
  }

  // A fifth card begins the next trick.
  function tap(card: Card): void {
    const next = cards.includes(card)
      ? cards.filter((each) => each !== card)
      : cards.length === TRICK_SIZE
        ? [card]
        : [...cards, card];
    setCards(next);
    if (next.length === TRICK_SIZE) requestAnimationFrame(() => bringIntoView(result.current, 'nearest'));
  }

  return (
    <div className={styles.referee}>
      <div className={styles.stack}>
        <AnnouncementPicker rules={rules} value={{ schlag, trumpf }} onChange={announce} />
        <div ref={deck}>
          <p className={styles.label}>{t('referee.cards')}</p>
          <DeckPicker deck={rules.deck} label={t('referee.cards')} picked={cards} onPick={tap} />
        </div>
      </div>
      <div ref={result} className={styles.stack}>
        {cards.length > 0 && (
          <Felt className={styles.trick}>
            <CardRow
              cards={cards}
              room={TRICK_SIZE}
              lookOf={(card) => ({
                showName: true,
                role: ranking && roleNounOf(ranking, card),
                number: cards.indexOf(card) + 1,
                mark: card === winner ? 'wins' : undefined,
              })}
            />
          </Felt>
        )}
        <div role="status">
          {ranking && cards.length > 0 ? (
            <Ruling ranking={ranking} cards={cards} trickNumber={isFirstTrick ? 1 : 2} leader={leader} />
          ) : (
            <Note>{t(ranking ? 'referee.lacks-cards' : 'referee.lacks-announcement')}</Note>
          )}
        </div>
        {rules.follow.when === 'rechte-first-trick' && (
          <Switch checked={isFirstTrick} onChange={setIsFirstTrick}>
            {t('referee.first-trick')}
          </Switch>
        )}
        {rules.follow.when !== 'never' && rules.follow.who === 'announcers' && (
          <Choice
            legend={t('referee.leader')}
            options={SEATS}
            value={leader}
            labelOf={(seat) => t('referee.seat', { seat })}
            onChange={setLeader}
          />
        )}
        {cards.length > 0 && <Button onClick={() => setCards([])}>{t('referee.clear')}</Button>}
      </div>
    </div>
  );
}

export function Referee(): ReactNode {
  const rules = useRules();
  return (
    <div data-pending={!useIsLive() || undefined}>
      <Bench key={JSON.stringify(rules)} rules={rules} />
    </div>
  );
}
