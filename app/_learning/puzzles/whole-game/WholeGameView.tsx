import { useMachine } from '@xstate/react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { Spotlight } from '@/app/_game/cards/Spotlight';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { pauses } from '@/app/_platform/browser/surroundings';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Note } from '@/app/_ui/layout/Page';
import { debriefOf, stepsToWeigh } from '@/lib/learning/puzzles/whole-game/debrief';
import type { WholeGame } from '@/lib/learning/puzzles/whole-game/steps';
import type { ScenarioState, Task } from '@/lib/scenarios';
import { wholeGameMachine, type GameOutcome } from '@/machines/whole-game';
import { LookingBack } from './LookingBack';
import { Playing } from './Playing';
import { useEvaluations } from './useEvaluations';

interface Props {
  /** Read once, like `resume`. */
  game: WholeGame;
  resume: ScenarioState;
  caption: string;
  rulesName: string;
  onChange: (state: ScenarioState) => void;
  onVerdict: (outcome: GameOutcome) => void;
  onLeave: () => void;
  /** Shown under the buttons once the game is judged, for the moment on show. */
  children: (task: Task) => ReactNode;
}

/** A puzzle that is a whole game: first it is played, then each of its moments is weighed. */
export function WholeGameView({ resume, onChange, onVerdict, onLeave, children, ...props }: Props): ReactNode {
  const { t } = useSpeaker();
  const [state, send] = useMachine(
    wholeGameMachine.provide({
      actions: { change: (_, changed) => onChange(changed), report: (_, outcome) => onVerdict(outcome) },
    }),
    { input: { game: props.game, resume }, clock: pauses },
  );
  const { game, steps, frames, answer, hintsUsed } = state.context;
  const { evaluations, retry } = useEvaluations(useMemo(() => stepsToWeigh(game, steps), [game, steps]));
  const debrief = useMemo(() => debriefOf(game, steps, evaluations), [game, steps, evaluations]);
  useEffect(() => {
    if (debrief) send({ type: 'JUDGED', right: debrief.errors === 0, idea: debrief.focus.evaluation.teaches[0] });
  }, [debrief, send]);

  const heading = (
    <>
      <span>{props.caption}</span> <span>{props.rulesName}</span>
    </>
  );
  if (debrief && state.matches('debrief')) {
    return (
      <Spotlight>
        <LookingBack heading={heading} debrief={debrief} onRetry={() => send({ type: 'RETRY' })} onLeave={onLeave}>
          {children}
        </LookingBack>
      </Spotlight>
    );
  }
  const isDeciding = state.matches('deciding');
  return (
    <Playing
      heading={heading}
      steps={steps}
      frame={frames.at(0)}
      lastCall={isDeciding ? undefined : answer.at(-1)}
      hints={(isDeciding && evaluations[steps[steps.length - 1].path]?.hints.slice(0, hintsUsed)) || []}
      hintsUsed={hintsUsed}
      mayHint={state.can({ type: 'HINT' })}
      send={send}
      onSkip={onLeave}
    >
      {retry ? <CoachProblem retry={retry} /> : state.matches('debrief') && <Note>{t('coach.working')}</Note>}
    </Playing>
  );
}
