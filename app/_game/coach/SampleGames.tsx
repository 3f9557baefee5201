import { useCallback, useState, type ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { Note } from '@/app/_ui/layout/Page';
import { OpenGame } from '@/app/_game/table/OpenGame';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Opponent, SampleGame } from '@/lib/coach/types';
import { answererFor, callMove, startGame, teamOf, type Game, type Position } from '@/lib/engine';
import { playSamples } from '@/app/_platform/worker/client';
import { CoachProblem } from './CoachProblem';
import styles from './SampleGames.module.css';
import { useAnswer } from '@/app/_platform/worker/useAnswer';

const DEALS = 100;

/** The position with one drawn deal's hands. An open offer counts as held, so that the cards can be played. */
function gameOf({ rules, score, history }: Position, { hands, schlag, trumpf }: SampleGame): Game {
  const setup = { rules, score, history, hands, announced: { schlag, trumpf } };
  const game = startGame(setup);
  const { offer } = game.table.stake;
  return offer ? startGame({ ...setup, history: [...history, callMove(answererFor(rules, offer.to), 'hold')] }) : game;
}

/** "100-mal ausspielen" */
export function SampleGames({ position, opponent }: { position: Position; opponent: Opponent }): ReactNode {
  const { t } = useSpeaker();
  const answer = useAnswer(useCallback(() => playSamples(position, opponent, DEALS), [position, opponent]));
  const [opened, setOpened] = useState<number | null>(null);
  const games = answer.value;
  if (!games) return answer.done ? <CoachProblem {...answer} /> : <Note>{t('coach.working')}</Note>;

  const isWon = (game: SampleGame): boolean => game.winner === teamOf(position.seat);
  return (
    <>
      <p>
        <strong>{t('coach.tally-result', { won: games.filter(isWon).length, deals: games.length })}</strong>{' '}
        {t('coach.tally-note')}
      </p>
      <div className={styles.deals}>
        {games.map((game, index) => (
          <button
            key={index}
            type="button"
            className={isWon(game) ? styles.won : styles.lost}
            aria-label={t('coach.tally-deal', { number: index + 1, won: isWon(game) })}
            aria-pressed={index === opened}
            onClick={() => setOpened(index)}
          >
            <Icon name={isWon(game) ? 'check' : 'cross'} />
          </button>
        ))}
      </div>
      {opened !== null && (
        <OpenGame
          key={opened}
          start={gameOf(position, games[opened])}
          cards={games[opened].moves}
          viewer={position.seat}
        />
      )}
    </>
  );
}
