'use client';

import { useRef, type ReactNode } from 'react';
import { CardRow } from '@/app/_game/cards/CardRow';
import { DeckPicker } from '@/app/_game/cards/DeckPicker';
import { AnnouncementPicker } from '@/app/_game/cards/AnnouncementPicker';
import { useRules } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note } from '@/app/_ui/layout/Page';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { storeOf, useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { PlayersFold } from '@/app/_game/table/PlayersChoice';
import { Felt } from '@/app/_game/table/Felt';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  GEBER,
  PLAYER_COUNTS,
  TRICK_SIZE,
  geberAt,
  playersAt,
  seatsAt,
  winnerOf,
  type Announcement,
  type Card,
} from '@/lib/engine';
import {
  DISPUTE,
  NEW_GAME,
  TRICK_NUMBERS,
  amongPlayers,
  announce,
  atTrick,
  disputeUnder,
  nextTrick,
  rankingIn,
  rulesAt,
  tapCard,
  type Dispute,
} from '@/lib/play/referee/dispute';
import { lastTrickLines } from '@/lib/play/referee/last-trick';
import { rulingOn, type Ruling } from '@/lib/play/referee/ruling';
import { roleNounOf, type Line } from '@/lib/language';
import styles from './Referee.module.css';

function RulingView({ winner, why, duties }: Ruling): ReactNode {
  const { say } = useSpeaker();
  return (
    <div className={styles.ruling}>
      <p className={styles.winner}>{say(winner)}</p>
      {why.length > 0 && <p>{say(why)}</p>}
      <ul>
        {duties.map((duty, index) => (
          <li key={index}>{say(duty)}</li>
        ))}
      </ul>
    </div>
  );
}

function LastTrick({ lines }: { lines: Line[] }): ReactNode {
  const { say } = useSpeaker();
  return (
    <div className={styles.ruling}>
      <ul>
        {lines.map((each, index) => (
          <li key={index}>{say(each)}</li>
        ))}
      </ul>
    </div>
  );
}

const keep = (dispute: Dispute): void => storeOf(DISPUTE).update(() => dispute);

export function Referee(): ReactNode {
  const { t } = useSpeaker();
  const stored = useStored(DISPUTE);
  const rules = rulesAt(useRules(), stored);
  const isLive = useIsLive();
  const dispute = disputeUnder(rules, stored);
  const players = playersAt(dispute);
  const { schlag, trumpf, cards, trickNumber, leader } = dispute;
  const [deck, result] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const ranking = rankingIn(rules, dispute);
  const winner = ranking && cards[winnerOf(ranking, cards)];
  const asksTrick = rules.follow.when === 'rechte-first-trick';
  const asksLeader = rules.follow.when !== 'never' && rules.follow.who === 'announcers' && !asksTrick && players > 2;

  function name(part: Partial<Announcement>): void {
    const next = announce(dispute, part);
    keep(next);
    if (!ranking && next.schlag && next.trumpf) bringIntoView(deck.current, 'start');
  }

  function tap(card: Card): void {
    const next = tapCard(rules, dispute, card);
    keep(next);
    if (next.cards.length === players) requestAnimationFrame(() => bringIntoView(result.current, 'nearest'));
  }

  return (
    <div className={styles.referee} data-pending={!isLive || undefined}>
      <div className={styles.stack}>
        <AnnouncementPicker rules={rules} value={{ schlag, trumpf }} onChange={name} />
        <div ref={deck}>
          <p className="label">{t('referee.cards')}</p>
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
            <RulingView {...rulingOn(ranking, dispute)} />
          ) : (
            <Note>{t(ranking ? 'referee.lacks-cards' : 'referee.lacks-announcement')}</Note>
          )}
        </div>
        {ranking && cards.length > 1 && rules.bidding.lastTrickLimit && (
          <Fold summary={t('referee.limit.title')}>
            <LastTrick lines={lastTrickLines(ranking, cards)} />
          </Fold>
        )}
        {asksTrick && (
          <Choice
            legend={t('referee.trick')}
            options={TRICK_NUMBERS}
            value={trickNumber}
            labelOf={(number) => t('referee.trick-number', { number })}
            onChange={(number) => keep(atTrick(dispute, number))}
          />
        )}
        {asksLeader && (
          <Choice
            legend={t('referee.leader')}
            options={seatsAt(dispute)}
            value={leader}
            labelOf={(seat) => t('referee.seat', { seat: seat === geberAt(dispute) ? GEBER : seat })}
            onChange={(seat) => keep({ ...dispute, leader: seat })}
          />
        )}
        {cards.length > 0 && (
          <div className={styles.actions}>
            <Button onClick={() => keep(nextTrick(rules, dispute))}>{t('referee.clear')}</Button>
            <Button look="quiet" onClick={() => keep({ ...NEW_GAME, players })}>
              {t('referee.new-game')}
            </Button>
          </div>
        )}
        <PlayersFold options={PLAYER_COUNTS} value={players} onChange={(count) => keep(amongPlayers(dispute, count))} />
      </div>
    </div>
  );
}
