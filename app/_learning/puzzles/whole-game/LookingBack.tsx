import clsx from 'clsx';
import { useEffect, useId, useMemo, useRef, useState, type ReactNode } from 'react';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Board } from '@/app/_scenarios/boards/Board';
import { CloserLook } from '@/app/_scenarios/CloserLook';
import { Feedback } from '@/app/_scenarios/Feedback';
import layout from '@/app/_scenarios/Scenario.module.css';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Icon } from '@/app/_ui/Icon';
import { trickOf, type Debrief } from '@/lib/learning/puzzles/whole-game/debrief';
import { briefOf, rightOptions, type Task } from '@/lib/scenarios';
import { Timeline } from './Timeline';
import styles from './WholeGame.module.css';

interface Props {
  heading: ReactNode;
  debrief: Debrief;
  onRetry: () => void;
  onLeave: () => void;
  children: (task: Task) => ReactNode;
}

/** The finished game: its timeline, and the table and the verdict at the moment that the reader picks there. */
export function LookingBack({ heading, debrief, onRetry, onLeave, children }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const [path, setPath] = useState(debrief.focus.step.path);
  const shown = [...debrief.timeline, ...debrief.afterRaise].find(({ step }) => step.path === path) ?? debrief.focus;
  const { step, evaluation, advice, own } = shown;
  const { input } = useMemo(() => briefOf(step.task), [step]);
  const answer = own ? [own.call] : evaluation.solution;
  const verdict = evaluation.judge(answer);

  const titleId = useId();
  const title = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    title.current?.focus({ preventScroll: true });
    bringIntoView(title.current?.parentElement, 'nearest');
  }, []);

  return (
    <div className={layout.scenario} role="group" aria-labelledby={titleId}>
      <div className={styles.review}>
        <div className={layout.ask}>
          <p className={layout.caption}>{heading}</p>
          <p
            id={titleId}
            ref={title}
            tabIndex={-1}
            className={clsx(layout.question, debrief.errors === 0 ? styles.right : styles.wrong)}
          >
            {t('timeline.headline', { errors: debrief.errors })}
          </p>
          <p className={styles.summary}>{say(debrief.summary)}</p>
        </div>
        <Timeline debrief={debrief} shown={shown} onShow={(moment) => setPath(moment.step.path)} />
        <div role="status">
          <Feedback
            key={path}
            verdict={verdict}
            headline={t('timeline.moment', { trick: trickOf(step), call: own?.call ?? 'none' })}
            isNeutral={!own}
          />
        </div>
        <ButtonRow className={layout.controls}>
          <Button look="quiet" onClick={onRetry}>
            <Icon name="retry" /> {t('scenario.retry')}
          </Button>
          <Button look="primary" onClick={onLeave}>
            {t('scenario.next')} <Icon name="next" />
          </Button>
        </ButtonRow>
      </div>
      <div className={layout.board}>
        <Board
          key={path}
          task={step.task}
          input={input}
          answer={own ? answer : []}
          judged={{ right: verdict.right, solution: rightOptions(input, evaluation) }}
          revealed
          labels
          takesAnswer={false}
          onPick={() => {}}
        />
      </div>
      <div className={layout.answer}>
        {children(step.task)}
        <Fold summary={t('coach.more')}>
          <CloserLook key={path} task={step.task} advice={advice} />
        </Fold>
      </div>
    </div>
  );
}
