import clsx from 'clsx';
import type { ReactNode } from 'react';
import { Slate } from '@/app/_game/table/Felt';
import { Scoreboard } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { addTo, awardTo, callOf, callerOf, perTeam, stakeAfter, standingOf, teamOf } from '@/lib/engine';
import { scoreAfterPenalty } from '@/lib/scenarios/kinds/tafel/what-a-penalty-costs';
import type { BoardProps } from './board-state';
import styles from './TafelBoard.module.css';

export function GespanntBoard({ task: { rules, score }, judged, revealed }: BoardProps<'IsGespannt'>): ReactNode {
  const { t } = useSpeaker();
  const { gespannt } = standingOf(rules, score);
  const notes = perTeam((team) => judged !== null && gespannt[team] && t('table.gespannt-note'));
  return (
    <Slate>
      <Scoreboard score={score} target={rules.target} showNumbers={revealed} notes={notes} />
    </Slate>
  );
}

/** The calls of a game, and after the verdict its strokes on the Tafel. */
export function WrittenBoard({
  task: { rules, score, calls, winner },
  judged,
}: BoardProps<'WhatIsWritten'>): ReactNode {
  const { t } = useSpeaker();
  const stake = stakeAfter(rules, score, calls);
  const result = judged && (winner === undefined ? stake : awardTo(stake, winner)).result;
  const notes = perTeam((team) => result?.team === team && `+${result.points}`);
  return (
    <Slate>
      <Scoreboard
        score={result ? addTo(score, result.team, result.points) : score}
        target={rules.target}
        notes={notes}
      />
      <ol className={styles.calls}>
        {calls.map((move, index) => {
          const team = teamOf(callerOf(move));
          const { offer, value } = stakeAfter(rules, score, calls.slice(0, index + 1));
          return (
            <li key={index} className={clsx(styles.call, team === 1 && styles.theirs)}>
              {t('table.caller', { team })}:{' '}
              <strong>{t(`table.says.${callOf(move)}`, { value: offer?.value ?? value })}</strong>
            </li>
          );
        })}
        {winner !== undefined && <li className={styles.ending}>{t('table.three-tricks', { team: winner })}</li>}
      </ol>
    </Slate>
  );
}

export function PenaltyBoard({ task, judged }: BoardProps<'WhatAPenaltyCosts'>): ReactNode {
  const score = judged ? scoreAfterPenalty(task) : task.score;
  const notes = perTeam((team) => {
    const change = score[team] - task.score[team];
    return change !== 0 && `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
  });
  return (
    <Slate>
      <Scoreboard score={score} target={task.rules.target} notes={notes} />
    </Slate>
  );
}
