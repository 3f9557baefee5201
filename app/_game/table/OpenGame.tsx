import { useState, type ReactNode } from 'react';
import { PlayingCard, type CardLook } from '@/app/_game/cards/PlayingCard';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  SEATS,
  applyMove,
  placeOf,
  playedBy,
  seatAfter,
  seatOnTurn,
  strongestFirst,
  takerOf,
  teamOf,
  type Card,
  type Game,
  type Seat,
} from '@/lib/engine';
import { AnnouncementFacts, Facts, StakeFacts } from './Facts';
import { Felt } from './Felt';
import styles from './OpenGame.module.css';

/** All four hands face up: played cards first, so that each trick stands in a column. */
export function OpenHands({ game, viewer }: { game: Game; viewer: Seat }): ReactNode {
  const { t } = useSpeaker();
  const { table, ranking, hands } = game;
  const shown = table.trick.cards.length > 0 ? table.trick : table.finished.at(-1);
  const winners = table.finished.map(takerOf);

  function playedLook(card: Card): CardLook {
    const number = (shown?.cards.indexOf(card) ?? -1) + 1 || undefined;
    return { number, mark: winners.includes(card) ? 'wins' : number ? undefined : 'faded' };
  }

  return (
    <Felt>
      <Facts>
        <AnnouncementFacts schlag={ranking.schlag} trumpf={ranking.trumpf} />
        <StakeFacts table={table} we={teamOf(viewer)} />
      </Facts>
      {SEATS.map((place) => {
        const seat = seatAfter(viewer, place);
        const name = t('table.place-exact', { place });
        return (
          <div key={place} className={styles.hand} role="group" aria-label={name}>
            <span className={styles.name}>{name}</span>
            {playedBy(table, seat).map((card) => (
              <PlayingCard key={card} card={card} {...playedLook(card)} bare />
            ))}
            <span className={styles.gap} />
            {strongestFirst(ranking, hands[seat]).map((card) => (
              <PlayingCard key={card} card={card} bare />
            ))}
          </div>
        );
      })}
    </Felt>
  );
}

/** A game with open cards, to step through card by card. */
export function OpenGame({ start, cards, viewer }: { start: Game; cards: readonly Card[]; viewer: Seat }): ReactNode {
  const { t } = useSpeaker();
  const [step, setStep] = useState(0);
  const after = (count: number): Game => cards.slice(0, count).reduce<Game>(applyMove, start);
  const game = after(step);
  const { result } = game.table.stake;
  return (
    <div className={styles.game}>
      <OpenHands game={game} viewer={viewer} />
      <ButtonRow className={styles.steps}>
        <Button data-repeats disabled={step === 0} aria-label={t('table.step-back')} onClick={() => setStep(step - 1)}>
          <Icon name="back" />
        </Button>
        <p role="status">
          {step === 0
            ? t('table.step-start')
            : t('table.plays', {
                place: placeOf(seatOnTurn(after(step - 1).table), viewer),
                card: cards[step - 1],
              })}{' '}
          {result && <strong>{t('table.three-tricks', { team: result.team === teamOf(viewer) ? 0 : 1 })}</strong>}
        </p>
        <Button
          data-repeats
          aria-disabled={step === cards.length}
          aria-label={t('table.step-on')}
          onClick={() => setStep(Math.min(step + 1, cards.length))}
        >
          <Icon name="next" />
        </Button>
      </ButtonRow>
    </div>
  );
}
