import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { pathOf } from '@/app/_platform/browser/paths';
import { ScoreSlate } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  callOf,
  callerOf,
  isBlind,
  isCallMove,
  maschineIn,
  openingStake,
  perTeam,
  placeOf,
  resultOf,
  scoreForGame,
  standingOf,
  teamOf,
  type Partie,
} from '@/lib/engine';
import { isSecret, linkTo, withGuess } from '@/lib/play/practice/hidden-style';
import { PLAYER, partieAfter, type GameInPartie, type PartieRecord } from '@/lib/play/practice/record';
import { line, named, openingValueLine, shownCardLines, type Line } from '@/lib/language';
import styles from './Table.module.css';

const StyleGuess = onDemand(async () => (await import('./StyleGuess')).StyleGuess, Loading);

export function PartieTafel({ partie: { rules, score, winner } }: { partie: Partie }): ReactNode {
  const { t } = useSpeaker();
  const notes = perTeam(
    (side) => winner === null && standingOf(rules, score).gespannt[side] && t('table.gespannt-note'),
  );
  return <ScoreSlate score={score} target={rules.target} notes={notes} />;
}

function howItEnded({ round: { game, maschine }, seat }: GameInPartie, team: number): Line[] {
  if (!game) return [];
  const { ranking, table, hands } = game;
  const secret = isBlind(ranking.rules)
    ? [line('practice.was-announced', { schlag: ranking.schlag, trumpf: ranking.trumpf })]
    : [];
  if (maschine !== null)
    return [
      line('practice.told.maschine', {
        place: placeOf(maschine, seat),
        cards: named(maschineIn(ranking.rules, hands[maschine]), 'acc'),
      }),
    ];
  const last = table.history.at(-1);
  if (last && isCallMove(last) && callOf(last) === 'challenge')
    return [
      line('practice.told.challenge', { place: placeOf(callerOf(last), seat, ranking.rules) }),
      ...shownCardLines(game, seat),
      ...secret,
    ];
  return [line(last?.endsWith(':go') ? 'practice.gave-up' : 'table.three-tricks', { team }), ...secret];
}

interface Props {
  game: GameInPartie;
  record: PartieRecord;
  nextGame: () => void;
  leave: () => void;
  save: (record: PartieRecord) => void;
}

/** Between two games, and at the end of the Partie. */
export function Outcome({ game, record, nextGame, leave, save }: Props): ReactNode {
  const { t, say, locale } = useSpeaker();
  const [result, partie] = [resultOf(game.round), partieAfter(game)];
  if (!result) return null;
  const team = result.team === teamOf(game.seat) ? 0 : 1;
  const coming = partie.winner === null ? openingStake(partie.rules, scoreForGame(partie)) : null;
  const hasRiddle = !coming && record.hidden !== undefined;
  return (
    <div className={styles.outcome} data-outcome={coming ? 'game' : 'partie'}>
      <div role="status">
        <h2>
          {coming
            ? t('task.written.answer', { team, points: result.points })
            : t('practice.partie-over', { won: partie.winner === teamOf(PLAYER) })}
        </h2>
        <p>
          {say([
            ...howItEnded(game, team),
            ...(coming?.standing.gespannt.includes(true) ? [openingValueLine(coming)] : []),
          ])}
        </p>
      </div>
      <PartieTafel partie={partie} />
      {hasRiddle && <StyleGuess record={record} onGuess={(guess) => save(withGuess(record, guess))} />}
      <Button
        look={hasRiddle && isSecret(record) ? 'plain' : 'primary'}
        autoFocus={!hasRiddle}
        onClick={coming ? nextGame : leave}
      >
        {t(coming ? 'practice.next-game' : 'practice.new-partie')} <Icon name="next" />
      </Button>
      <ButtonLink href={`${pathOf(locale, 'table', 'review')}#${linkTo(record)}`} prefetch={false}>
        {t(coming ? 'practice.review-game' : 'practice.review-partie')}
      </ButtonLink>
    </div>
  );
}
