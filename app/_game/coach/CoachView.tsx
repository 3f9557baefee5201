import { useCallback, useEffect, type ReactNode } from 'react';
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

/** What a view asks the coach: one of the player's decisions, or only the odds. */
export type Asked = Topic | 'odds';

interface Props {
  entry: EnteredPosition;
  /** Called once the view has its final height, with an answer or without. */
  onSettled?: (asked: Asked) => void;
}

function useSettled(asked: Asked, done: boolean, onSettled: Props['onSettled']): void {
  useEffect(() => {
    if (done) onSettled?.(asked);
  }, [asked, done, onSettled]);
}

/** A rough figure at once, which sharpens; the verdict waits for the last deal. */
export function AdviceView({ entry, about, onSettled }: Props & { about: Topic }): ReactNode {
  const { t } = useSpeaker();
  const answer = useAnswer<Advice>(
    useCallback(
      (signal, onProgress) =>
        askCoach({ position: entry.position, options: { about, opponent: entry.opponent } }, signal, onProgress),
      [entry, about],
    ),
  );
  const { value, done } = answer;
  useSettled(about, done, onSettled);
  return (
    <Panel title={t(`analysis.about.${about}`)}>
      {!done && (
        <div data-working>
          <Note>{t('coach.working')}</Note>
          {value && <ChanceBar advice={{ win: value.win, margin: value.margin }} />}
        </div>
      )}
      {done && (value ? <Conclusion entry={entry} advice={value} /> : <CoachProblem {...answer} />)}
    </Panel>
  );
}

/** For a moment in which the player has nothing to decide. */
export function OddsView({ entry, onSettled }: Props): ReactNode {
  const { t } = useSpeaker();
  const answer = useAnswer<Odds>(useCallback((signal) => askOdds(entry.position, entry.opponent, signal), [entry]));
  useSettled('odds', answer.done, onSettled);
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
