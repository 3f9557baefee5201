'use client';

import { useState, type ReactNode } from 'react';
import { Explanation } from '@/app/_game/coach/Explanation';
import { OptionTable } from '@/app/_game/coach/OptionTable';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Advice } from '@/lib/coach/types';
import { positionsOf, scoreText, type Task, type TwoScoresTask } from '@/lib/scenarios';

function AtEitherScore({ task, advices }: { task: TwoScoresTask; advices: Advice[] }): ReactNode {
  const { t } = useSpeaker();
  const [shown, show] = useState(0);
  const [positions] = useState(() => positionsOf(task));
  return (
    <>
      <Choice
        legend={t('table.score', { target: task.position.rules.target })}
        options={[0, 1]}
        labelOf={(index) => scoreText(positions[index])}
        value={shown}
        onChange={show}
      />
      <Explanation key={shown} position={positions[shown]} opponent={task.opponent} advice={advices[shown]} />
    </>
  );
}

/** The figures behind a verdict of the coach. */
export function CloserLook({
  task,
  advice,
  otherAdvice,
}: {
  task: Task;
  advice: Advice;
  otherAdvice?: Advice;
}): ReactNode {
  const { t } = useSpeaker();
  if (task.kind === 'TwoScores' && otherAdvice) return <AtEitherScore task={task} advices={[advice, otherAdvice]} />;
  if ('opponent' in task) return <Explanation position={task.position} opponent={task.opponent} advice={advice} />;
  return (
    <>
      <OptionTable advice={advice} />
      <Note>{t('task.estimate', { deals: advice.deals })}</Note>
    </>
  );
}
