import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { BASE_VALUE, SEATS, sidesOfThree, type Chair } from '@/lib/engine';
import {
  MOST_POINTS,
  columnsIn,
  corrected,
  gameWonBy,
  isBlank,
  isRunning,
  partienOf,
  withAddedLine,
  type Evening,
  type LinePlace,
  type TafelLine,
} from '@/lib/play/tafel/evening';
import { columnNames, together } from './names';
import styles from './Tafel.module.css';
import type { Edit } from './useTafel';

/** Who a line can be about. Among three, any two may have won together. */
function choicesFor({ kind }: TafelLine, columns: number): Chair[][] {
  const each = SEATS.slice(0, columns);
  const pairs = columns === 3 && kind === 'game' ? each.map((dealer) => sidesOfThree(dealer)[1]) : [];
  return [...each.map((column) => [column]), ...pairs];
}

interface FieldsProps {
  line: TafelLine;
  names: readonly string[];
  onChange: (line: TafelLine) => void;
  children: ReactNode;
}

function LineFields({ line, names, onChange, children }: FieldsProps): ReactNode {
  const { t } = useSpeaker();
  const isGame = line.kind === 'game';
  const choices = choicesFor(line, names.length);
  return (
    <div className={styles.correction}>
      <Choice
        legend={t(isGame ? 'tafel.won-by' : 'tafel.penalty-for')}
        options={[...choices.keys()]}
        value={choices.map(String).indexOf(String(columnsIn(line)))}
        labelOf={(index) => together(names, choices[index])}
        onChange={(index) =>
          onChange(isGame ? gameWonBy(choices[index], line.points) : { ...line, offender: choices[index][0] })
        }
      />
      <Stepper
        label={t('tafel.points')}
        value={line.points}
        least={isGame ? 1 : 0}
        most={MOST_POINTS}
        onChange={(points) => onChange({ ...line, points })}
      />
      <ButtonRow>{children}</ButtonRow>
    </div>
  );
}

const FORGOTTEN_GAME: TafelLine = { kind: 'game', side: 0, points: BASE_VALUE };

function Addition({ names, add }: { names: readonly string[]; add: (line: TafelLine) => void }): ReactNode {
  const { t } = useSpeaker();
  const [line, setLine] = useState<TafelLine | null>(null);

  function confirm(added: TafelLine): void {
    add(added);
    setLine(null);
  }

  return (
    <li>
      <button
        type="button"
        className={styles.add}
        aria-expanded={line !== null}
        onClick={() => setLine(line ? null : FORGOTTEN_GAME)}
      >
        {t('tafel.add')}
      </button>
      {line && (
        <LineFields line={line} names={names} onChange={setLine}>
          <Button look="primary" onClick={() => confirm(line)}>
            {t('tafel.add-do')}
          </Button>
        </LineFields>
      )}
    </li>
  );
}

/** Every line of the evening, newest first. A tap opens it for correction. */
export function Log({ evening, edit }: { evening: Evening; edit: Edit }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const names = columnNames(speaker, evening);
  const [opened, setOpened] = useState<string | null>(null);
  if (isBlank(evening)) return <Note>{t('tafel.log-empty')}</Note>;

  function correct(place: LinePlace, next: TafelLine | null): void {
    edit(next ? 'correction' : 'strike-out', (current) => corrected(current, place, next));
    if (!next) setOpened(null);
  }

  function add(partie: number, line: TafelLine): void {
    edit('addition', (current) => withAddedLine(current, partie, line));
    setOpened(null);
  }

  return partienOf(evening)
    .map((written, partie) => (
      <div key={partie} role="group" aria-label={t('tafel.partie', { number: partie + 1 })}>
        <strong>
          {t('tafel.partie', { number: partie + 1 })}: {written.score.join(':')}{' '}
          {isRunning(written) && `(${t('tafel.unfinished')})`}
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
                      {together(names, columnsIn(line))}
                      {line.kind === 'penalty' && `: ${line.offence}`}{' '}
                      {index >= written.entries.length && <em>{t('tafel.not-counted')}</em>}
                    </span>
                    <b>
                      {line.kind === 'game' ? `+${line.points}` : t('tafel.penalty-points', { points: line.points })}
                    </b>
                  </button>
                  {opened === key && (
                    <LineFields line={line} names={names} onChange={(next) => correct({ partie, line: index }, next)}>
                      <Button look="quiet" onClick={() => correct({ partie, line: index }, null)}>
                        {t('tafel.strike-out')}
                      </Button>
                    </LineFields>
                  )}
                </li>
              );
            })
            .reverse()}
          <Addition names={names} add={(line) => add(partie, line)} />
        </ol>
      </div>
    ))
    .reverse();
}
