import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import { Explanation } from '@/app/_game/coach/Explanation';
import { OptionTable, actionName } from '@/app/_game/coach/OptionTable';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { ANALYSIS_LINK } from '@/lib/play/analysis/entered-position';
import type { Opponent } from '@/lib/coach/types';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { isError } from '@/lib/play/review/skill-and-luck';
import type { Judged } from '@/lib/play/review/decisions';
import { isMistake, puzzleFrom } from '@/lib/play/review/mistakes';
import { writeLink } from '@/lib/storage/link';
import { TRAINING, hasSeen } from '@/lib/learning/training/training';
import { chanceLine, costLine, line, percent, stakeReasonLine, type Line, type Speaker } from '@/lib/language';
import { Graded } from './Decisions';
import { queueMistake } from './queue-mistake';
import styles from './Review.module.css';

function reasonsFor(decision: Judged, speaker: Speaker): Line[] {
  const { about, action, advice, option, counts } = decision;
  const [best] = advice.options;
  const wrong = isError(decision);
  if (!counts) return [chanceLine(advice.win), line('review.waited')];
  if (about === 'stake')
    return [
      ...(wrong ? [line('review.better-call', { action: actionName(speaker, best.action, advice) })] : []),
      chanceLine(advice.win),
      stakeReasonLine(advice),
      ...(action === 'stay' ? [line('review.missed')] : []),
    ];
  const win = percent(option.win ?? 0);
  if (wrong) return [line(`review.better.${about}`, { best: best.action, bestWin: percent(best.win ?? 0), win })];
  return [advice.best.length === advice.options.length ? line('review.all-fine') : line('review.good', { win })];
}

/** The coach on one decision, and the ways to work on it. */
export function Verdict({ decision, opponent }: { decision: Judged; opponent: Opponent }): ReactNode {
  const speaker = useSpeaker();
  const { t, say, locale } = speaker;
  const { position, advice, option } = decision;
  const puzzle = useMemo(() => puzzleFrom(decision, opponent), [decision, opponent]);
  const isQueued = hasSeen(useStored(TRAINING), puzzle.id);
  const wrong = isError(decision);
  return (
    <div className={clsx(styles.verdict, decision.counts && (wrong ? styles.wrong : styles.right))} data-verdict>
      <h3>
        <Graded decision={decision} />
      </h3>
      <p>{say(reasonsFor(decision, speaker))}</p>
      {wrong && <Note>{say(costLine(option))}</Note>}
      <Fold summary={t('coach.more')}>
        {advice.stake ? (
          <Explanation position={position} opponent={opponent} advice={advice} />
        ) : (
          <OptionTable advice={advice} />
        )}
      </Fold>
      <ButtonRow>
        <ButtonLink href={`${pathOf(locale, 'analysis')}#${writeLink(ANALYSIS_LINK, { position, opponent })}`}>
          {t('review.analyse')}
        </ButtonLink>
        {isMistake(decision) &&
          (isQueued ? (
            <ButtonLink href={`${pathOf(locale, 'trainer', 'puzzle')}#${writeLink(PUZZLE_LINK, puzzle)}`}>
              {t('review.replay')}
            </ButtonLink>
          ) : (
            <Button onClick={() => queueMistake(decision, opponent)}>{t('review.queue')}</Button>
          ))}
      </ButtonRow>
      {isMistake(decision) && isQueued && <Note>{t('review.queued')}</Note>}
    </div>
  );
}
