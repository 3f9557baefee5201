import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { bringIntoView } from '@/app/_platform/browser/scroll';
import { ShareButton } from '@/app/_ui/controls/ShareButton';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { teamOf } from '@/lib/engine';
import { isSecret } from '@/lib/play/practice/hidden-style';
import { PARTIEN } from '@/lib/play/practice/partien';
import { PRACTICE, type PartieRecord } from '@/lib/play/practice/record';
import { ERROR_COSTS, errorsAmong, isCounted, withErrors } from '@/lib/play/review/error-costs';
import { balanceOf } from '@/lib/play/review/skill-and-luck';
import { isMistake } from '@/lib/play/review/mistakes';
import { isOwnGame, type Replay } from '@/lib/play/review/replay';
import type { GameReview } from '@/lib/play/review/review-game';
import { REVIEW_PLACE, keyOfGame } from '@/lib/play/review/kept-reviews';
import { same } from '@/lib/storage/same';
import { SkillAndLuck } from './SkillAndLuck';
import { ReplayBoard, FIRST_MOMENT } from './ReplayBoard';
import { ChanceChart, roughPercent } from './ChanceChart';
import { Decisions } from './Decisions';
import { PartieSummary } from './PartieSummary';
import { queueMistake } from './queue-mistake';
import styles from './Review.module.css';
import { useReviews } from './useReviews';
import { Verdict } from './Verdict';

function GameBalance({ review, won }: { review: GameReview; won: boolean }): ReactNode {
  const { t } = useSpeaker();
  const percent = roughPercent(review.chances.find((chance) => chance !== null) ?? 0);
  const band = percent > 60 ? 'good' : percent < 40 ? 'poor' : 'even';
  return (
    <Panel title={t('review.balance')}>
      <p>
        <strong>{t(`review.verdict.${won ? 'won' : 'lost'}`, { errors: balanceOf([review]).errors })}</strong>{' '}
        {t('review.deal', { band, percent })}
      </p>
      <SkillAndLuck reviews={[review]} />
    </Panel>
  );
}

/** `replays` holds at least one game. */
export function PartieReview({ record, replays }: { record: PartieRecord; replays: readonly Replay[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const keys = useMemo(() => replays.map((_, index) => keyOfGame(record, index)), [record, replays]);
  const [partie, place] = [keys[keys.length - 1], useStored(REVIEW_PLACE)];
  const { game, moment } = place?.partie === partie ? place : { game: replays.length - 1, moment: FIRST_MOMENT };
  const setPlace = (next: { game: number; moment: number }): void =>
    storeOf(REVIEW_PLACE).update(() => ({ partie, ...next }));
  const reviews = useReviews(record, keys, game);
  const board = useRef<HTMLDivElement>(null);
  const { done, failed, progress, retry } = reviews;
  const [replay, review, failure] = [replays[game], done[game], failed[game]];
  const won = replay.result.team === teamOf(replay.seat);

  useEffect(() => {
    const own = [storeOf(PRACTICE).read(), ...storeOf(PARTIEN).read()];
    for (const [index, each] of done.entries())
      if (own.some((partie) => isOwnGame(partie, record, index)))
        each?.decisions.filter(isMistake).forEach((decision) => queueMistake(decision, decision.opponent));
    if (done.some(Boolean) && own.some((partie) => same(partie, record)) && isCounted(record))
      storeOf(ERROR_COSTS).update((all) =>
        withErrors(all, record, (index) => done[index] && errorsAmong(done[index].decisions)),
      );
  }, [done, record]);

  const stepTo = (next: number): void => setPlace({ game, moment: next });
  function show(nextGame: number, nextMoment: number): void {
    setPlace({ game: nextGame, moment: nextMoment });
    board.current?.focus({ preventScroll: true });
    bringIntoView(board.current, 'start');
  }

  return (
    <>
      {replays.length > 1 && (
        <Choice
          legend={t('review.pick')}
          options={[...replays.keys()]}
          value={game}
          labelOf={(index) => index + 1}
          onChange={(index) => setPlace({ game: index, moment: FIRST_MOMENT })}
        />
      )}
      <div className={styles.columns}>
        <div className={styles.stack}>
          <h2>{t('review.heading', { number: game + 1, won, points: replay.result.points })}</h2>
          <div ref={board} className={styles.board} tabIndex={-1}>
            <ReplayBoard replay={replay} moment={moment} onMoment={stepTo} />
          </div>
        </div>
        <div className={styles.stack}>
          {review && <ChanceChart replay={replay} review={review} moment={moment} onMoment={stepTo} />}
          {!review && failure && <CoachProblem {...failure} retry={retry} />}
          {!review && !failure && (
            <label className={styles.working}>
              {t('review.working')}
              <progress value={progress?.index === game ? progress.share : 0} />
            </label>
          )}
          <div className={styles.verdicts} aria-live="polite">
            {review?.decisions.map(
              (decision, index) =>
                decision.moment === moment && (
                  <Verdict key={`${game} ${index}`} decision={decision} opponent={decision.opponent} />
                ),
            )}
            {review?.decisions.every((decision) => decision.moment !== moment) && <Note>{t('review.chart-note')}</Note>}
          </div>
          {review && (
            <>
              <Panel title={t('review.decisions')}>
                <Note>
                  {t('review.lead')} {record.hidden && t(isSecret(record) ? 'people.assumed' : 'people.graded-both')}
                </Note>
                <Decisions decisions={review.decisions} moment={moment} onPick={(next) => show(game, next)} />
              </Panel>
              <GameBalance review={review} won={won} />
            </>
          )}
        </div>
        {replays.length > 1 && <PartieSummary replays={replays} reviews={reviews} onPick={show} />}
      </div>
      <ButtonRow>
        <ButtonLink look="primary" href={pathOf(locale, 'table')}>
          {t('review.to-table')}
        </ButtonLink>
        <ShareButton text={() => `${location.origin}${location.pathname}#${keys[game]}`}>
          {t('review.copy')}
        </ShareButton>
      </ButtonRow>
    </>
  );
}
