import { useCallback, type ReactNode } from 'react';
import { ChanceBar } from './ChanceBar';
import { askCoach, askOdds } from '@/app/_platform/worker/client';
import { CoachProblem } from './CoachProblem';
import { Explanation } from './Explanation';
import { OptionTable } from './OptionTable';
import { VerdictText } from './VerdictText';
import { useAnswer } from '@/app/_platform/worker/useAnswer';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { EnteredPosition } from '@/lib/play/analysis/entered-position';
import type { Advice, Odds, Topic } from '@/lib/coach/types';
import { tellAdvice } from '@/lib/language';

function Conclusion({ entry, advice }: { entry: EnteredPosition; advice: Advice }): ReactNode {
  const { t } = useSpeaker();
  return (
    <>
      <VerdictText telling={tellAdvice(advice)} />
      <Fold summary={t('coach.more')}>
        {advice.stake ? <Explanation {...entry} advice={advice} /> : <OptionTable advice={advice} />}
      </Fold>
    </>
  );
}

/** A rough figure at once, which sharpens; the verdict waits for the last deal. */
export function AdviceView({ entry, about }: { entry: EnteredPosition; about: Topic }): ReactNode {
  const { t } = useSpeaker();
  const answer = useAnswer<Advice>(
    useCallback(
      (signal, onProgress) =>
        askCoach({ position: entry.position, options: { about, opponent: entry.opponent } }, signal, onProgress),
      [entry, about],
    ),
  );
  const { value, done } = answer;
  return (
    <Panel title={t(`analysis.about.${about}`)}>
      {!done && (
        <div data-working>
          {value && <ChanceBar advice={{ win: value.win, margin: value.margin }} />}
          <Note>{t('coach.working')}</Note>
        </div>
      )}
      {done && (value ? <Conclusion entry={entry} advice={value} /> : <CoachProblem {...answer} />)}
    </Panel>
  );
}

/** For a moment in which the player has nothing to decide. */
export function OddsView({ entry }: { entry: EnteredPosition }): ReactNode {
  const { t } = useSpeaker();
  const answer = useAnswer<Odds>(useCallback((signal) => askOdds(entry.position, entry.opponent, signal), [entry]));
  return (
    <Panel title={t('analysis.about.odds')}>
      {answer.value ? (
        <ChanceBar advice={answer.value} />
      ) : answer.done ? (
        <CoachProblem {...answer} />
      ) : (
        <Note>{t('coach.working')}</Note>
      )}
    </Panel>
  );
}
