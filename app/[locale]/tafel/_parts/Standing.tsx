import type { ReactNode } from 'react';
import { ScoreSlate } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import {
  TEAMS,
  afterHolding,
  isSchneider,
  isZruckschneider,
  openingStake,
  perTeam,
  tallyEvening,
  whyTeamMayNotJump,
  whyTeamMayNotRaise,
  type Stake,
} from '@/lib/engine';
import { partienOf, type Evening } from '@/lib/play/tafel/evening';
import { line, openingValueLine, refusalLine, type Line } from '@/lib/language';
import { playerName, teamNames } from './names';
import { applies } from '@/lib/house/settings/applies';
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

export function Standing({ evening }: { evening: Evening }): ReactNode {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const names = teamNames(speaker, evening);
  const played = partienOf(evening);
  const partie = played[played.length - 1];
  const { rules, score, winner, dealer } = partie;
  const { partien, leader } = tallyEvening(played);
  const opening = winner === null ? openingStake(rules, score) : null;
  const notes = perTeam((side) =>
    opening ? opening.standing.gespannt[side] && t('table.gespannt-note') : side === winner && t('tafel.won'),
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
        <span className="unseen">{`${names[0]} ${score[0]}, ${names[1]} ${score[1]}. `}</span>
        {opening && (
          <>
            <strong>{t('tafel.deals', { player: playerName(speaker, evening, dealer) })}</strong>{' '}
            {say(meaningOf(opening))}
          </>
        )}
        {winner !== null && (
          <>
            <strong>
              {t('tafel.partie-goes-to', {
                team: evening.teams[winner].trim() ? 'named' : winner,
                name: names[winner],
              })}
            </strong>{' '}
            {isSchneider(partie) && t('tafel.schneider-note', { double: rules.schneiderDouble })}
            {rules.zruckschneider > 1 &&
              isZruckschneider(partie) &&
              t('tafel.zruckschneider-note', { count: rules.zruckschneider })}
          </>
        )}
      </p>
    </>
  );
}
