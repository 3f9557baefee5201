import { useMemo, type ReactNode } from 'react';
import { CardRow } from '@/app/_cards/CardRow';
import { Board } from '@/app/_scenarios/boards/Board';
import { Fold } from '@/app/_shell/Fold';
import { Panel } from '@/app/_shell/Page';
import { Felt } from '@/app/_table/Felt';
import { useSpeaker } from '@/app/_words/WordsProvider';
import type { Rules } from '@/lib/engine';
import type { Example } from '@/lib/house/compare';
import { briefOf, type Task } from '@/lib/scenarios';
import styles from './Compare.module.css';

/** The same thing at both tables. */
export function Sides({ ours, theirs }: { ours: ReactNode; theirs: ReactNode }): ReactNode {
  const { t } = useSpeaker();
  return (
    <dl className={styles.sides}>
      <div>
        <dt>{t('compare.ours')}</dt>
        <dd>{ours}</dd>
      </div>
      <div className={styles.theirs}>
        <dt>{t('compare.theirs')}</dt>
        <dd>{theirs}</dd>
      </div>
    </dl>
  );
}

function TaskOnShow({ task }: { task: Task }): ReactNode {
  const { say } = useSpeaker();
  const { question, input } = useMemo(() => briefOf(task), [task]);
  return (
    <>
      <strong>{say(question)}</strong>
      <div className={styles.board}>
        <Board
          task={task}
          input={{ ...input, options: [] }}
          answer={[]}
          judged={null}
          revealed={task.kind === 'IsGespannt'}
          labels
          takesAnswer={false}
          onPick={() => {}}
        />
      </div>
    </>
  );
}

function ExampleOnShow({ example: { shown, ours, theirs }, rules }: { example: Example; rules: Rules }): ReactNode {
  const { say } = useSpeaker();
  return (
    <>
      {'taskAt' in shown ? <TaskOnShow task={shown.taskAt(rules)} /> : <strong>{say(shown.line)}</strong>}
      {'cards' in shown && shown.cards.length > 0 && (
        <Felt>
          <CardRow cards={shown.cards} lookOf={() => ({ showName: true })} />
        </Felt>
      )}
      <Sides ours={say(ours.lines)} theirs={say(theirs.lines)} />
    </>
  );
}

interface Props {
  ours: ReactNode;
  theirs: ReactNode;
  example?: Example | null;
  /** The table whose target the example's Tafel shows. */
  rules: Rules;
}

export function Difference({ ours, theirs, example, rules }: Props): ReactNode {
  const { t } = useSpeaker();
  return (
    <Panel className={styles.difference}>
      <Sides ours={ours} theirs={theirs} />
      {example && (
        <Fold summary={t('compare.example')}>
          <ExampleOnShow example={example} rules={rules} />
        </Fold>
      )}
    </Panel>
  );
}
