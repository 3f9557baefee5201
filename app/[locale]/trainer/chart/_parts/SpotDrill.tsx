import { useCallback, useEffect, useRef, type ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { useWorking } from '@/app/_learning/puzzles/useWorking';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useRulesName } from '@/app/_platform/rules/useRules';
import { askDrillPosition } from '@/app/_platform/worker/client';
import { useAnswer } from '@/app/_platform/worker/useAnswer';
import { Scenario } from '@/app/_scenarios/Scenario';
import { Button } from '@/app/_ui/controls/Button';
import { LoadingPage } from '@/app/_ui/layout/on-demand';
import { Note, Warning } from '@/app/_ui/layout/Page';
import type { Spot } from '@/lib/coach/chart/spot';
import { DEFAULT_OPPONENT } from '@/lib/coach/types';
import type { Rules } from '@/lib/engine';
import { puzzleId } from '@/lib/learning/puzzles/id';
import { countInSitting } from '@/lib/learning/training/chart-address';
import { poseTask, type Task } from '@/lib/scenarios';
import styles from './Chart.module.css';

interface Props {
  rules: Rules;
  spot: Spot;
  number: number;
  /** 0 is the chart. */
  goTo: (number: number) => void;
}

/** Its hints and its verdict outlast a reload. */
function Exercise({ task, number, onLeave }: { task: Task; number: number; onLeave: () => void }): ReactNode {
  const { t } = useSpeaker();
  const [{ state }, note] = useWorking({ puzzle: { id: `chart ${number} ${puzzleId(task)}` }, isReview: false }, true);
  return (
    <Scenario
      posing={poseTask(task)}
      caption={t('chart.exercise', { number: countInSitting(number) })}
      rulesName={useRulesName()}
      resume={state}
      onChange={(changed) => note({ state: changed })}
      onLeave={onLeave}
    >
      <Note>{t('chart.unrated')}</Note>
    </Scenario>
  );
}

/** One hand after another at the same spot, each judged by the coach. */
export function SpotDrill({ rules, spot, number, goTo }: Props): ReactNode {
  const { t } = useSpeaker();
  const answer = useAnswer(useCallback(() => askDrillPosition(rules, spot, number), [rules, spot, number]));
  const { value: position, done, error } = answer;
  const kind = spot.question === 'raise' ? 'ShouldYouRaise' : 'HoldOrGo';

  // The button that led here is gone, so the eye and the keyboard start again above the new hand.
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => {
    top.current?.focus({ preventScroll: true });
    bringIntoView(top.current, 'start');
  }, [number]);

  return (
    <div ref={top} tabIndex={-1} className={styles.drill}>
      {!done && <LoadingPage />}
      {error !== undefined && <CoachProblem {...answer} />}
      {position === null && <Warning>{t('chart.none', { question: spot.question })}</Warning>}
      {position && (
        <Exercise
          task={{ kind, position, opponent: DEFAULT_OPPONENT }}
          number={number}
          onLeave={() => goTo(number + 1)}
        />
      )}
      <Button className="at-start" onClick={() => goTo(0)}>
        {t('chart.back')}
      </Button>
    </div>
  );
}
