import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ScoreSlate } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { addTo, perTeam, standingOf } from '@/lib/engine';
import { scoreAfterPenalty } from '@/lib/scenarios/kinds/tafel/what-a-penalty-costs';
import { callsSaid, resultWritten } from '@/lib/scenarios/kinds/tafel/what-is-written';
import type { BoardProps } from './board-state';
import styles from './TafelBoard.module.css';

export function GespanntBoard({ task: { rules, score }, judged, revealed }: BoardProps<'IsGespannt'>): ReactNode {
  const { t } = useSpeaker();
  const { gespannt } = standingOf(rules, score);
  const notes = perTeam((team) => judged !== null && gespannt[team] && t('table.gespannt-note'));
  return <ScoreSlate score={score} target={rules.target} showNumbers={revealed} notes={notes} />;
}

/** The calls of a game, and after the verdict its strokes on the Tafel. */
export function WrittenBoard({ task, judged }: BoardProps<'WhatIsWritten'>): ReactNode {
  const { t, say } = useSpeaker();
  const { rules, score, winner } = task;
  const result = judged && resultWritten(task);
  const notes = perTeam((team) => result?.team === team && `+${result.points}`);
  return (
    <ScoreSlate score={result ? addTo(score, result.team, result.points) : score} target={rules.target} notes={notes}>
      <ol className={styles.calls}>
        {callsSaid(task).map(({ team, words }, index) => (
          <li key={index} className={clsx(styles.call, team === 1 && styles.theirs)}>
            {t('table.caller', { team })}: <strong>{say(words)}</strong>
          </li>
        ))}
        {winner !== undefined && <li className={styles.ending}>{t('table.three-tricks', { team: winner })}</li>}
      </ol>
    </ScoreSlate>
  );
}

export function PenaltyBoard({ task, judged }: BoardProps<'WhatAPenaltyCosts'>): ReactNode {
  const score = judged ? scoreAfterPenalty(task) : task.score;
  const notes = perTeam((team) => {
    const change = score[team] - task.score[team];
    return change !== 0 && `${change > 0 ? '+' : '−'}${Math.abs(change)}`;
  });
  return <ScoreSlate score={score} target={task.rules.target} notes={notes} />;
}
