import type { ReactNode } from 'react';
import { ScoreSlate } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  TEAMS,
  afterHolding,
  gespanntFrom,
  isSchneider,
  isZruckschneider,
  openingStake,
  sidesOfThree,
  teamOf,
  whyTeamMayNotJump,
  whyTeamMayNotRaise,
  type Chair,
  type Partie,
  type PartieOfThree,
  type Stake,
} from '@/lib/engine';
import { columnsOf, isOfThree, isRunning, partienOf, tallyOf, winnersOf, type Evening } from '@/lib/play/tafel/evening';
import { line, openingValueLine, refusalLine, type Line } from '@/lib/language';
import { applies } from '@/lib/house/settings/applies';
import { columnNames, playerName } from './names';
import styles from './Tafel.module.css';

/** What the score means for the next game. */
function meaningOf(opening: Stake): Line[] {
  const mayJump =
    applies(opening.rules, 'bidding.jumpToFour') && TEAMS.some((team) => !whyTeamMayNotJump(opening, team));
  const jump = mayJump ? [line('tafel.may-jump')] : [];
  if (!opening.standing.gespannt.includes(true))
    return [line('tafel.nobody-gespannt', { value: opening.value }), ...jump];
  const refusals = TEAMS.flatMap((team) => whyTeamMayNotRaise(afterHolding(opening), team) ?? []);
  return [
    openingValueLine(opening),
    refusals.length === TEAMS.length ? line('tafel.nobody-bids') : refusalLine(refusals[0]),
    ...jump,
  ];
}

/** Tables of three disagree on what being gespannt does, so the Tafel only points it out. */
function meaningForThree({ rules, score, dealer }: PartieOfThree, names: readonly string[]): Line[] {
  const [[vorhand]] = sidesOfThree(dealer);
  return [
    line('tafel.three.alone', { player: names[vorhand] }),
    ...(score.some((points) => points >= gespanntFrom(rules)) ? [line('tafel.three.gespannt')] : []),
  ];
}

function winnersLine(evening: Evening, winners: readonly Chair[], names: readonly string[]): Line {
  if (evening.headcount) return line('tafel.partie-won-by', { players: winners.map((column) => names[column]) });
  const [winner] = winners;
  return line('tafel.partie-goes-to', {
    team: evening.teams[teamOf(winner)].trim() ? 'named' : winner,
    name: names[winner],
  });
}

function remarksOn(partie: Partie): Line[] {
  const { schneiderDouble: double, zruckschneider: count } = partie.rules;
  return [
    ...(isSchneider(partie) ? [line('tafel.schneider-note', { double })] : []),
    ...(count > 1 && isZruckschneider(partie) ? [line('tafel.zruckschneider-note', { count })] : []),
  ];
}

export function Standing({ evening }: { evening: Evening }): ReactNode {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const names = columnNames(speaker, evening);
  const played = partienOf(evening);
  const partie = played[played.length - 1];
  const { rules, score, dealer } = partie;
  const { partien, leader } = tallyOf(played);
  const notes = columnsOf(evening).map((column) =>
    isRunning(partie)
      ? score[column] >= gespanntFrom(rules) && t('table.gespannt-note')
      : winnersOf(partie).includes(column) && t('tafel.won'),
  );
  return (
    <>
      <div className={styles.slate}>
        <ScoreSlate score={score} target={rules.target} names={names} notes={notes}>
          <p className={styles.evening} data-evening>
            {t('tafel.partien')} {partien.join(':')}
            {leader !== null && ` · ${t('tafel.has-evening')}: ${names[leader]}`}
          </p>
        </ScoreSlate>
      </div>
      <p role="status" className={styles.meaning}>
        <span className="unseen">{`${names.map((name, column) => `${name} ${score[column]}`).join(', ')}. `}</span>
        {isRunning(partie) ? (
          <>
            <strong>{t('tafel.deals', { player: playerName(speaker, evening, dealer) })}</strong>{' '}
            {say(isOfThree(partie) ? meaningForThree(partie, names) : meaningOf(openingStake(rules, partie.score)))}
          </>
        ) : (
          <>
            <strong>{say(winnersLine(evening, winnersOf(partie), names))}</strong>{' '}
            {!isOfThree(partie) && say(remarksOn(partie))}
          </>
        )}
      </p>
    </>
  );
}
