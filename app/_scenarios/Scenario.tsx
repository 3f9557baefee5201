'use client';

import { useMachine } from '@xstate/react';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { pauses } from '@/app/_platform/browser/surroundings';
import { askCoach } from '@/app/_platform/worker/client';
import { Spotlight } from '@/app/_game/cards/Spotlight';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Icon } from '@/app/_ui/Icon';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { Note } from '@/app/_ui/layout/Page';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { useAfterPaint } from '@/app/_platform/browser/useAfterPaint';
import { useStored } from '@/app/_platform/storage/useStored';
import { Seated, useSpeaker } from '@/app/_platform/language/WordsProvider';
import { hasPartners } from '@/lib/engine';
import { rightOptions, rulesOfTask, type Posing, type ScenarioState } from '@/lib/scenarios';
import { SETTINGS } from '@/lib/storage/display-settings';
import { scenarioMachine, type Outcome } from '@/machines/scenario';
import { Board } from './boards/Board';
import type { BoardState } from './boards/board-state';
import { Feedback, Hints } from './Feedback';
import { Options } from './Options';
import styles from './Scenario.module.css';
import { useCoachHere } from './ThumbExceptions';

const CloserLook = onDemand(async () => (await import('./CloserLook')).CloserLook, Loading);

interface Props {
  /** Read once: give the component a new `key` to pose something else. */
  posing: Posing;
  /** A short line above the question, such as the task's number. */
  caption: string;
  rulesName: string;
  /** Read once. A verdict that was given shows again, quietly: no `onVerdict`, no focus, no scrolling. */
  resume?: ScenarioState;
  /** After each tap that changes what `resume` would need. */
  onChange?: (state: ScenarioState) => void;
  onVerdict?: (outcome: Outcome) => void;
  onLeave: (skipped: boolean) => void;
  /** For a timed sprint: no hint, skip or retry. */
  quick?: boolean;
  /** Shown under the verdict's buttons, once there is a verdict. */
  children?: ReactNode;
}

export const Scenario = (props: Props): ReactNode => (
  <Seated at={rulesOfTask(props.posing.candidates[0].task)}>
    <SeatedScenario {...props} />
  </Seated>
);

function SeatedScenario({
  posing,
  caption,
  rulesName,
  resume,
  onChange,
  onVerdict,
  onLeave,
  quick,
  children,
}: Props): ReactNode {
  const { t, say } = useSpeaker();
  const { labels } = useStored(SETTINGS);
  const [state, send] = useMachine(
    scenarioMachine.provide({
      actions: {
        report: (_, outcome) => outcome && onVerdict?.(outcome),
        change: (_, changed) => onChange?.(changed),
        leave: (_, { skipped }) => onLeave(skipped),
      },
    }),
    { input: { posing, askCoach: useCoachHere(askCoach), resume }, clock: pauses },
  );
  const { posed, evaluation, answer, verdict, hintsUsed } = state.context;
  const { task, brief, borrowed } = posed;
  const under = borrowed ? t(`shell.preset.${borrowed}`) : rulesName;
  const hints = evaluation?.hints.slice(0, hintsUsed) ?? [];
  // The verdict and the marks on the cards come first; labels and buttons follow in the next frame.
  const isShown = useAfterPaint(verdict !== null);
  const isResumed = state.hasTag('resumed');
  const board: BoardState = {
    input: brief.input,
    answer,
    judged: verdict && evaluation && { right: verdict.right, solution: rightOptions(brief.input, evaluation) },
    revealed: isShown || hints.some((hint) => hint.revealsLabels),
    labels,
    takesAnswer: state.hasTag('takesAnswer'),
    onPick: (option) => send({ type: 'PICK', option }),
  };

  const questionId = useId();
  const question = useRef<HTMLParagraphElement>(null);
  const next = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!isShown || isResumed) return;
    next.current?.focus({ preventScroll: true });
    bringIntoView(next.current, 'nearest');
  }, [isShown, isResumed]);

  function retry(): void {
    if (state.can({ type: 'RETRY' })) question.current?.focus();
    send({ type: 'RETRY' });
  }

  return (
    <Spotlight>
      <div
        className={styles.scenario}
        role="group"
        aria-labelledby={questionId}
        data-kind={task.kind}
        data-mode={brief.input.mode}
        data-quick={quick}
        data-ready={evaluation !== null}
      >
        <div className={styles.ask}>
          <p className={styles.caption}>
            <span>{caption}</span>{' '}
            <span>{hasPartners(rulesOfTask(task)) ? under : t('scenario.for-two', { rules: under })}</span>
          </p>
          <p id={questionId} ref={question} tabIndex={-1} className={styles.question} data-question>
            {say(brief.question)}
          </p>
          {borrowed && (
            <p className={styles.borrowed}>{t('scenario.borrowed', { name: t(`shell.preset.${borrowed}`) })}</p>
          )}
        </div>
        <div className={styles.board}>
          <Board task={task} {...board} />
        </div>
        <div className={styles.answer}>
          {'opponent' in task && <Note>{t(`coach.opponent.${task.opponent}-sits`)}</Note>}
          <Options {...board} />
          <div role="status" aria-live={isResumed ? 'off' : undefined} className={styles.status}>
            {verdict ? <Feedback verdict={verdict} /> : <Hints hints={hints} />}
            {state.hasTag('waiting') && <Note>{t('coach.working')}</Note>}
          </div>
          {state.matches('failed') && <CoachProblem retry={retry} />}
          {isShown ? (
            <ButtonRow key="after" className={styles.controls}>
              {!quick && (
                <Button look="quiet" aria-disabled={!state.hasTag('settled')} onClick={retry}>
                  <Icon name="retry" /> {t('scenario.retry')}
                </Button>
              )}
              <Button
                ref={next}
                look="primary"
                aria-disabled={!state.hasTag('settled')}
                onClick={() => send({ type: 'NEXT' })}
              >
                {t('scenario.next')} <Icon name="next" />
              </Button>
            </ButtonRow>
          ) : (
            <ButtonRow key="before" className={styles.controls}>
              {!quick && (
                <>
                  <Button
                    look="quiet"
                    aria-disabled={!state.can({ type: 'HINT' })}
                    onClick={() => send({ type: 'HINT' })}
                  >
                    <Icon name="hint" /> {t('scenario.hint', { used: hintsUsed })}
                  </Button>
                  <Button look="quiet" onClick={() => send({ type: 'SKIP' })}>
                    {t('scenario.skip')}
                  </Button>
                </>
              )}
              {brief.input.mode === 'set' && (
                <Button look="primary" disabled={answer.length === 0} onClick={() => send({ type: 'CONFIRM' })}>
                  {t('scenario.confirm')}
                </Button>
              )}
            </ButtonRow>
          )}
          {isShown && children}
          {isShown && evaluation?.advice && (
            <Fold summary={t('coach.more')}>
              <CloserLook task={task} advice={evaluation.advice} otherAdvice={evaluation.otherAdvice} />
            </Fold>
          )}
        </div>
      </div>
    </Spotlight>
  );
}
