import { useState, type ReactNode } from 'react';
import { Button } from '@/app/_shell/Button';
import { Choice } from '@/app/_shell/Choice';
import { Note } from '@/app/_shell/Page';
import { Stepper } from '@/app/_shell/Stepper';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { TEAMS, type PerTeam, type Side } from '@/lib/engine';
import { corrected, isBlank, partienOf, type Evening, type LinePlace, type TafelLine } from '@/lib/tafel/evening';
import { teamNames } from './names';
import styles from './Tafel.module.css';
import type { ChangeEvening } from './useEvening';

export const MOST_POINTS = 31;

const sideOf = (line: TafelLine): Side => (line.kind === 'game' ? line.side : line.offender);

function Correction({
  line,
  names,
  correct,
}: {
  line: TafelLine;
  names: PerTeam<string>;
  correct: (line: TafelLine | null) => void;
}): ReactNode {
  const { t } = useSpeaker();
  const isGame = line.kind === 'game';
  return (
    <div className={styles.correction}>
      <Choice
        legend={t(isGame ? 'tafel.won-by' : 'tafel.penalty-for')}
        options={TEAMS}
        value={sideOf(line)}
        labelOf={(side) => names[side]}
        onChange={(side) => correct(isGame ? { ...line, side } : { ...line, offender: side })}
      />
      <Stepper
        label={t('tafel.points')}
        value={line.points}
        least={isGame ? 1 : 0}
        most={MOST_POINTS}
        onChange={(points) => correct({ ...line, points })}
      />
      <Button look="quiet" onClick={() => correct(null)}>
        {t('tafel.strike-out')}
      </Button>
    </div>
  );
}

/** Every line of the evening, newest first. A tap opens it for correction. */
export function Log({ evening, change }: { evening: Evening; change: ChangeEvening }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const names = teamNames(speaker, evening);
  const [opened, setOpened] = useState<string | null>(null);
  if (isBlank(evening)) return <Note>{t('tafel.log-empty')}</Note>;

  function correct(place: LinePlace, next: TafelLine | null): void {
    change((current) => corrected(current, place, next));
    if (!next) setOpened(null);
  }

  return partienOf(evening)
    .map(({ score, winner, entries }, partie) => (
      <div key={partie} role="group" aria-label={t('tafel.partie', { number: partie + 1 })}>
        <strong>
          {t('tafel.partie', { number: partie + 1 })}: {score.join(':')}{' '}
          {winner === null && `(${t('tafel.unfinished')})`}
        </strong>
        <ol className={styles.log} reversed>
          {evening.partien[partie]
            .map((line, index) => {
              const key = `${partie}-${index}`;
              return (
                <li key={key}>
                  <button
                    type="button"
                    aria-expanded={opened === key}
                    onClick={() => setOpened(opened === key ? null : key)}
                  >
                    <span>
                      {names[sideOf(line)]}
                      {line.kind === 'penalty' && `: ${line.offence}`}{' '}
                      {index >= entries.length && <em>{t('tafel.not-counted')}</em>}
                    </span>
                    <b>
                      {line.kind === 'game' ? `+${line.points}` : t('tafel.penalty-points', { points: line.points })}
                    </b>
                  </button>
                  {opened === key && (
                    <Correction line={line} names={names} correct={(next) => correct({ partie, line: index }, next)} />
                  )}
                </li>
              );
            })
            .reverse()}
        </ol>
      </div>
    ))
    .reverse();
}
