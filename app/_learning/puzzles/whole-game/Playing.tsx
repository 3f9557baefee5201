import clsx from 'clsx';
import { useEffect, useId, useMemo, useRef, type ReactNode } from 'react';
import { GameTable } from '@/app/_game/table/GameTable';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useStored } from '@/app/_platform/storage/useStored';
import { cardLook, type BoardState } from '@/app/_scenarios/boards/board-state';
import { Hints } from '@/app/_scenarios/Feedback';
import { Options } from '@/app/_scenarios/Options';
import layout from '@/app/_scenarios/Scenario.module.css';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Note } from '@/app/_ui/layout/Page';
import { callOf, calledValue, callerOf, checkPosition, isCallMove, placeOf, seatOnTurn, teamOf } from '@/lib/engine';
import type { Speaker } from '@/lib/language';
import type { Frame } from '@/lib/learning/puzzles/whole-game/frames';
import type { Step } from '@/lib/learning/puzzles/whole-game/steps';
import { briefOf, type Hint } from '@/lib/scenarios';
import { SETTINGS } from '@/lib/storage/display-settings';
import type { WholeGameEvent } from '@/machines/whole-game';
import styles from './WholeGame.module.css';

interface Props {
  heading: ReactNode;
  steps: readonly Step[];
  /** Set while the game plays on towards the last step. */
  frame?: Frame;
  /** Set until the reader has to decide again. */
  lastCall?: string;
  hints: readonly Hint[];
  hintsUsed: number;
  mayHint: boolean;
  send: (event: WholeGameEvent) => void;
  onSkip: () => void;
  children: ReactNode;
}

function narration({ t }: Speaker, { position: { seat }, table, before, move, taken }: Frame): string {
  if (taken) return t('timeline.takes', { place: placeOf(taken.by, seat) });
  if (!isCallMove(move)) return t('table.plays', { place: placeOf(seatOnTurn(before), seat), card: move });
  const words = t(`table.says.${callOf(move)}`, { value: calledValue(table.stake) });
  return t('timeline.says', { place: placeOf(callerOf(move), seat), words });
}

/** The game under way. It gives no verdict, since one would tell the reader what to do next. */
export function Playing({ heading, steps, frame, lastCall, hints, send, ...props }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const { labels } = useStored(SETTINGS);
  const step = steps[steps.length - 1];
  // The next buttons would give away a raise that has not been shown yet.
  const asked = lastCall ? steps[steps.length - 2] : step;
  const brief = useMemo(() => briefOf(asked.task), [asked]);
  const ranking = useMemo(() => checkPosition(steps[0].task.position).rankings[0], [steps]);
  const { position, table } = frame ?? { position: step.task.position, table: step.table };
  const board: BoardState = {
    input: brief.input,
    answer: lastCall ? [lastCall] : [],
    judged: null,
    revealed: hints.some((hint) => hint.revealsLabels),
    labels,
    takesAnswer: !lastCall,
    onPick: (option) => send({ type: 'PICK', option }),
  };

  const questionId = useId();
  const question = useRef<HTMLParagraphElement>(null);
  const controls = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (lastCall) return;
    if (document.activeElement === document.body) question.current?.focus({ preventScroll: true });
    bringIntoView(controls.current, 'nearest');
  }, [lastCall]);

  function headline(): string {
    const { result } = table.stake;
    if (frame) return narration(speaker, frame);
    if (!result) return say(brief.question);
    return t('timeline.result', { we: result.team === teamOf(position.seat), points: result.points });
  }

  return (
    <div className={layout.scenario} role="group" aria-labelledby={questionId} data-deciding={!lastCall}>
      <div className={layout.ask}>
        <p className={layout.caption}>{heading}</p>
        <p
          id={questionId}
          ref={question}
          tabIndex={-1}
          className={clsx(layout.question, styles.running, frame && styles.narration)}
          aria-live="polite"
          data-question
        >
          {headline()}
        </p>
      </div>
      <div className={clsx(layout.board, styles.moving)}>
        <GameTable
          position={position}
          table={table}
          lookOf={(card) => ({
            ...cardLook(board, ranking, card),
            bare: !position.hand.includes(card),
            mark: card === frame?.taken?.card ? 'wins' : undefined,
          })}
          expectsCard
          moving
        />
      </div>
      <div className={layout.answer}>
        <Note>{t(`coach.opponent.${step.task.opponent}-sits`)}</Note>
        <Options {...board} />
        <div role="status" className={layout.status}>
          <Hints hints={hints} />
          {props.children}
        </div>
        {/* No button takes another's place, since a tap may come just as the game moves on. */}
        <ButtonRow ref={controls} className={layout.controls}>
          <Button look="quiet" aria-disabled={!props.mayHint} onClick={() => send({ type: 'HINT' })}>
            <Icon name="hint" /> {t('scenario.hint', { used: props.hintsUsed })}
          </Button>
          <Button look="quiet" aria-disabled={!lastCall} onClick={() => send({ type: 'FORWARD' })}>
            {t('timeline.forward')}
          </Button>
          <Button look="quiet" onClick={props.onSkip}>
            {t('scenario.skip')}
          </Button>
        </ButtonRow>
        <Note>{t('timeline.intro')}</Note>
      </div>
    </div>
  );
}
