import clsx from 'clsx';
import { useMemo, type ReactNode } from 'react';
import { Explanation } from '@/app/_game/coach/Explanation';
import { OptionTable } from '@/app/_game/coach/OptionTable';
import { VerdictText } from '@/app/_game/coach/VerdictText';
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
import { line, tellAdvice, type Telling } from '@/lib/language';
import { Graded } from './Decisions';
import { queueMistake } from './queue-mistake';
import styles from './Review.module.css';

/** The heading already says how bad an error was, and a wrong call is told in hindsight. */
function tellingOf({ advice, option }: Judged): Telling {
  const telling = tellAdvice(advice, option.action);
  return {
    ...telling,
    summary: option.error ? [line(`review.better.${option.error}`)] : telling.summary,
    notes: telling.notes?.filter(({ key }) => key !== 'coach.error'),
  };
}

/** The coach on one decision, and the ways to work on it. */
export function Verdict({ decision, opponent }: { decision: Judged; opponent: Opponent }): ReactNode {
  const { t, locale } = useSpeaker();
  const { position, advice } = decision;
  const puzzle = useMemo(() => puzzleFrom(decision, opponent), [decision, opponent]);
  const isQueued = hasSeen(useStored(TRAINING), puzzle.id);
  const wrong = isError(decision);
  return (
    <div className={clsx(styles.verdict, wrong ? styles.wrong : styles.right)} data-verdict>
      <h3>
        <Graded decision={decision} />
      </h3>
      <VerdictText telling={tellingOf(decision)} />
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
