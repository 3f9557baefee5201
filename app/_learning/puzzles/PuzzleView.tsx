import { useMemo, type ReactNode } from 'react';
import { useRules, useRulesName } from '@/app/_platform/rules/useRules';
import { Scenario } from '@/app/_scenarios/Scenario';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { onDemand } from '@/app/_ui/layout/on-demand';
import { Note } from '@/app/_ui/layout/Page';
import { pathOf, withBase } from '@/app/_platform/browser/paths';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { ANALYSIS_LINK } from '@/lib/play/analysis/entered-position';
import { seated } from '@/lib/engine';
import { presetOf, sameRules } from '@/lib/house/settings/presets';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { wholeGameOf } from '@/lib/learning/puzzles/whole-game/steps';
import { analysisOf } from '@/lib/play/analysis/from-puzzle';
import { poseTask, rulesOfTask, type ScenarioState, type Task } from '@/lib/scenarios';
import { writeLink } from '@/lib/storage/link';
import { SETTINGS } from '@/lib/storage/display-settings';
import { isRated } from '@/lib/learning/training/rating';
import type { Served } from '@/lib/learning/training/sitting';
import { TRAINING, skillOf } from '@/lib/learning/training/training';
import type { GameOutcome } from '@/machines/whole-game';
import { saveAttempt } from './attempt-log';
import { useWorking } from './useWorking';

const WholeGameView = onDemand(
  async () => (await import('./whole-game/WholeGameView')).WholeGameView,
  () => null,
);

interface Props extends Served {
  /** It was on show when its sitting was interrupted. */
  isResumed?: boolean;
  /** A streak or a sprint: no hints, no second try, no rating. */
  timed?: boolean;
  /** Whether to name the theme before the verdict; in a mixed drill that could give the answer away. */
  showsTheme?: boolean;
  onFirstVerdict?: (right: boolean) => void;
  onLeave: () => void;
}

export function PuzzleView({
  isResumed = false,
  timed,
  showsTheme,
  onFirstVerdict,
  onLeave,
  ...served
}: Props): ReactNode {
  const { puzzle } = served;
  const { t, locale } = useSpeaker();
  const { id, theme, difficulty, task } = puzzle;
  const posing = useMemo(() => poseTask(task), [task]);
  const link = useMemo(() => writeLink(PUZZLE_LINK, puzzle), [puzzle]);
  const game = wholeGameOf(puzzle);
  const [{ isReview, isReplay, state, result }, note] = useWorking(served, isResumed);
  const { ratings } = useStored(SETTINGS);

  const [ownRules, ownName] = [useRules(), useRulesName()];
  const houseRules = seated(rulesOfTask(task), 4);
  const preset = presetOf(houseRules);
  const otherName = preset ? t(`shell.preset.${preset}`) : t('trainer.link-rules');

  function save({ right, idea, attempt: tries, hintsUsed }: GameOutcome): void {
    if (tries > 1) return;
    const ratingNow = (): number => Math.round(storeOf(TRAINING).read().ratings[skillOf(theme)].rating);
    const before = ratingNow();
    const setting = isReview ? 'review' : isReplay ? 'replay' : timed ? 'timed' : 'drill';
    const attempt = {
      at: Date.now(),
      puzzle: id,
      theme,
      difficulty,
      idea,
      right,
      hinted: hintsUsed > 0,
      setting,
      link: right ? undefined : link,
    } as const;
    saveAttempt(attempt);
    note({ result: { change: isRated(attempt) ? ratingNow() - before : null } });
    onFirstVerdict?.(right);
  }

  function afterVerdict(shown: Task): ReactNode {
    const entry = analysisOf({ ...puzzle, task: shown });
    return (
      <>
        {ratings && result && !timed && (
          <Note>
            {t('trainer.difficulty', { difficulty: String(Math.round(difficulty / 50) * 50) })}{' '}
            {result.change === null
              ? t('trainer.unrated')
              : t('trainer.rating-change', { change: Math.abs(result.change), rises: result.change > 0 })}
          </Note>
        )}
        <ButtonRow>
          {entry && (
            <ButtonLink href={`${pathOf(locale, 'analysis')}#${writeLink(ANALYSIS_LINK, entry)}`}>
              {t('trainer.analyse')}
            </ButtonLink>
          )}
          <ShareButton text={() => `${location.origin}${withBase(pathOf(locale, 'trainer', 'puzzle'))}#${link}`}>
            {t('shell.copy-link')}
          </ShareButton>
        </ButtonRow>
      </>
    );
  }

  const label = game ? t('timeline.caption') : showsTheme || result ? t(`theme.${theme}`) : t('trainer.puzzle');
  const shared = {
    caption: isReview || isReplay ? t('trainer.review-of', { label }) : label,
    rulesName: sameRules(houseRules, ownRules) ? ownName : otherName,
    resume: state,
    onChange: (changed: ScenarioState) => note({ state: changed }),
    onLeave,
  };
  return (
    <div data-scenario={id} data-theme={theme}>
      {game ? (
        <WholeGameView {...shared} game={game} onVerdict={save}>
          {afterVerdict}
        </WholeGameView>
      ) : (
        <Scenario
          {...shared}
          posing={posing}
          quick={timed}
          onVerdict={({ verdict, evaluation, ...tries }) =>
            save({ ...tries, right: verdict.right, idea: evaluation.teaches[0] ?? '' })
          }
        >
          {afterVerdict(task)}
        </Scenario>
      )}
    </div>
  );
}
