import type { ReactNode } from 'react';
import { Scoreboard } from '@/app/_game/table/Scoreboard';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { ROLES, isCard, placeOf, seatAfter, type Seat } from '@/lib/engine';
import type { Brief, Task } from '@/lib/scenarios';
import { line, type Line } from '@/lib/language';
import { factsOf, notesOf, tableOf } from './task-in-words';
import styles from './Paper.module.css';
import { PaperCards, PaperTricks } from './PaperCards';
import type { QuizItem } from './useQuiz';

/** Nobody taps on paper. */
function questionOf(task: Task, { question }: Brief): Line {
  if (task.kind === 'RankCards') return line('quiz.ask.order');
  if (task.kind === 'PlayACard' && task.goal === 'legal') return line('quiz.ask.legal');
  if (task.kind !== 'FindCard') return question;
  const { find } = task;
  return line('quiz.ask.find', { find, what: isCard(find) ? 'card' : (ROLES.find((role) => role === find) ?? 'all') });
}

function Layout({ task, boxes }: { task: Task; boxes: boolean }): ReactNode {
  const { t } = useSpeaker();
  const playerFrom = (leader: Seat) => (index: number) => t('quiz.player', { place: seatAfter(leader, index) });
  if (task.kind === 'WhichCardWins')
    return <PaperCards cards={task.cards} over={playerFrom(task.leader)} boxes={boxes} />;
  if ('cards' in task) return <PaperCards cards={task.cards} boxes unnamed={task.kind === 'FindCard' && task.plain} />;
  if ('score' in task)
    return (
      <div className={styles.tafel}>
        <Scoreboard score={task.score} target={task.rules.target} />
      </div>
    );
  if (!('position' in task)) return null;
  const { finished, trick } = tableOf(task);
  const { seat, hand } = task.position;
  return (
    <>
      <PaperTricks tricks={finished} viewer={seat} />
      {task.kind !== 'Deduce' && (
        <div className={styles.groups} data-crowded={finished.length > 1}>
          {trick.cards.length > 0 && <PaperCards cards={trick.cards} over={playerFrom(placeOf(trick.leader, seat))} />}
          {hand.length > 0 && <PaperCards cards={hand} caption={t('table.hand')} boxes={boxes} />}
        </div>
      )}
    </>
  );
}

export function PaperTask({ number, task, brief }: QuizItem & { number: number }): ReactNode {
  const speaker = useSpeaker();
  const { say } = speaker;
  const { options, labels } = brief.input;
  const notes = notesOf(speaker, task);
  return (
    <li className={styles.task} data-kind={task.kind}>
      <h3>
        <span>{number}</span> {say(questionOf(task, brief))}
      </h3>
      {factsOf(speaker, task).map((facts) => (
        <p key={facts} className={styles.facts}>
          {facts}
        </p>
      ))}
      <Layout task={task} boxes={!labels} />
      {notes.length > 0 && <p>{notes.join(' ')}</p>}
      {labels && (
        <ul className={styles.options}>
          {options.map((option) => (
            <li key={option}>
              <i className={styles.box} /> {say(labels[option])}
            </li>
          ))}
        </ul>
      )}
    </li>
  );
}
