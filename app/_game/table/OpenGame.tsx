import { useState, type ReactNode } from 'react';
import { PlayingCard, type CardLook } from '@/app/_game/cards/PlayingCard';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  applyMove,
  placeOf,
  playedBy,
  seatAfter,
  seatOnTurn,
  seatsAt,
  strongestFirst,
  takerOf,
  teamOf,
  type Card,
  type Game,
  type Seat,
  type Seating,
} from '@/lib/engine';
import { Facts } from './Facts';
import { Felt } from './Felt';
import styles from './OpenGame.module.css';

interface HandsProps {
  seating: Seating;
  viewer: Seat;
  heldBy: (seat: Seat) => readonly Card[];
  playedAt?: (seat: Seat) => ReactNode;
}

export function AllHands({ seating, viewer, heldBy, playedAt }: HandsProps): ReactNode {
  const { t } = useSpeaker();
  return seatsAt(seating).map((place) => {
    const seat = seatAfter(viewer, place, seating);
    const name = t('table.place-exact', { place });
    return (
      <div key={place} className={styles.hand} role="group" aria-label={name}>
        <span className={styles.name}>{name}</span>
        {playedAt?.(seat)}
        <span className={styles.gap} />
        {heldBy(seat).map((card) => (
          <PlayingCard key={card} card={card} bare />
        ))}
      </div>
    );
  });
}

/** All hands face up: played cards first, so that each trick stands in a column. */
export function OpenHands({ game, viewer }: { game: Game; viewer: Seat }): ReactNode {
  const { table, ranking, hands } = game;
  const shown = table.trick.cards.length > 0 ? table.trick : table.finished.at(-1);
  const winners = table.finished.map(takerOf);

  function playedLook(card: Card): CardLook {
    const number = (shown?.cards.indexOf(card) ?? -1) + 1 || undefined;
    return { number, mark: winners.includes(card) ? 'wins' : number ? undefined : 'faded' };
  }

  return (
    <Felt>
      <Facts announced={ranking} table={table} we={teamOf(viewer)} />
      <AllHands
        seating={ranking.rules}
        viewer={viewer}
        heldBy={(seat) => strongestFirst(ranking, hands[seat])}
        playedAt={(seat) =>
          playedBy(table, seat).map((card) => <PlayingCard key={card} card={card} {...playedLook(card)} bare />)
        }
      />
    </Felt>
  );
}

interface StepsProps {
  /** Whose messages name the two buttons. */
  words: 'table' | 'review';
  step: number;
  first: number;
  last: number;
  onStep: (step: number) => void;
  /** What this step did. */
  children: ReactNode;
}

export function Steps({ words, step, first, last, onStep, children }: StepsProps): ReactNode {
  const { t } = useSpeaker();
  const button = (to: number, way: 'back' | 'on'): ReactNode => (
    <Button data-repeats aria-disabled={to === step} aria-label={t(`${words}.step-${way}`)} onClick={() => onStep(to)}>
      <Icon name={way === 'back' ? 'back' : 'next'} />
    </Button>
  );
  return (
    <ButtonRow className={styles.steps}>
      {button(Math.max(step - 1, first), 'back')}
      {children}
      {button(Math.min(step + 1, last), 'on')}
    </ButtonRow>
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
      <Steps words="table" step={step} first={0} last={cards.length} onStep={setStep}>
        <p role="status">
          {step === 0
            ? t('table.step-start')
            : t('table.plays', {
                place: placeOf(seatOnTurn(after(step - 1).table), viewer),
                card: cards[step - 1],
              })}{' '}
          {result && <strong>{t('table.three-tricks', { team: result.team === teamOf(viewer) ? 0 : 1 })}</strong>}
        </p>
      </Steps>
    </div>
  );
}
