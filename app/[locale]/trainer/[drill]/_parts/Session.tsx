import { useEffect, useRef, type ReactNode } from 'react';
import { CardFan } from '@/app/_game/cards/CardFan';
import { Button, ButtonLink } from '@/app/_ui/controls/Button';
import { Problem } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Rules } from '@/lib/engine';
import { SETTINGS } from '@/lib/storage/display-settings';
import type { Drill } from '@/lib/learning/training/drill';
import { SITTINGS, endsOf, openingFor } from '@/lib/learning/training/sitting';
import { TRAINING, isProvisional, skillOf } from '@/lib/learning/training/training';
import { Ending } from './Ending';
import { PuzzlePlaceholder } from '@/app/_learning/puzzles/PuzzlePlaceholder';
import { PuzzleView } from '@/app/_learning/puzzles/PuzzleView';
import { SprintClock } from './SprintClock';
import styles from '@/app/_learning/puzzles/Trainer.module.css';
import { usePuzzleAddress } from './usePuzzleAddress';
import { useDrill } from '@/app/_learning/puzzles/useDrill';

const MARGIN = 4;

/** Scrolls until the cards and the answers show, at the cost of the caption if need be, but never of the question. */
function bringOnScreen(puzzle: HTMLElement): void {
  const { top } = puzzle.getBoundingClientRect();
  const question = puzzle.querySelector('[data-question]')?.getBoundingClientRect().top ?? top;
  const needed = [...puzzle.querySelectorAll('[data-option], [data-card]')];
  const bottom = Math.max(...needed.map((each) => each.getBoundingClientRect().bottom));
  const hidden = bottom + MARGIN - window.innerHeight;
  if (top < 0 || hidden > 0) window.scrollBy(0, Math.min(question, Math.max(top - MARGIN, hidden)));
}

/** One sitting at a drill. */
export function Session({ drill, rules }: { drill: Drill; rules: Rules }): ReactNode {
  const { t, say, locale } = useSpeaker();
  const timed = drill === 'streak' || drill === 'sprint';
  const [state, send] = useDrill(drill, rules);
  const { served, turn, progress, run, startedAt, isResumed } = state.context;
  const start = (): void => send({ type: 'START' });
  const next = (): void => send({ type: 'NEXT' });
  const fault = usePuzzleAddress({
    shown: served?.puzzle,
    history: endsOf(drill) === 'never' ? 'push' : 'replace',
    arrive(linked) {
      const [kept, { seen }] = [storeOf(SITTINGS).read()[drill], storeOf(TRAINING).read()];
      const opening = openingFor({ drill, rules, kept, linked, seen, now: Date.now() });
      if (opening) send(opening);
    },
  });

  // The button that led here is gone, so the keyboard starts again above the new puzzle.
  const top = useRef<HTMLDivElement>(null);
  const isOver = state.matches('over');
  useEffect(() => {
    if (turn > 1 || isOver) top.current?.focus({ preventScroll: true });
    if (top.current) bringOnScreen(top.current);
  }, [turn, isOver]);

  const { ratings } = useStored(TRAINING);
  const rating = useStored(SETTINGS).ratings && served && ratings[skillOf(served.puzzle.theme)];
  const waiting = (['fetching', 'notFound', 'failed'] as const).find((each) => state.matches({ running: each }));

  function body(): ReactNode {
    if (fault) {
      return (
        <Problem>
          {say(fault)}
          <ButtonLink href={pathOf(locale, 'trainer')}>{t('trainer.to-hub')}</ButtonLink>
        </Problem>
      );
    }
    if (isOver) return <Ending drill={drill} run={run} restart={start} />;
    if (state.matches('idle') && drill === 'sprint') {
      return (
        <div className={styles.pause}>
          <CardFan cards={['SA', 'LO', 'E9']} />
          <p>{t('trainer.sprint-intro')}</p>
          <Button look="primary" onClick={start}>
            {t('trainer.sprint-start')}
          </Button>
        </div>
      );
    }
    if (waiting || !served) return <PuzzlePlaceholder state={waiting ?? 'fetching'} progress={progress} retry={next} />;
    return (
      <PuzzleView
        key={turn}
        {...served}
        isResumed={isResumed}
        timed={timed}
        onFirstVerdict={(right) => send({ type: 'VERDICT', right })}
        onLeave={next}
      />
    );
  }

  return (
    <>
      <p className={styles.standing} data-standing>
        {drill === 'sprint' && state.matches('running') && <SprintClock startedAt={startedAt} />}
        {timed ? (
          <span>{t('trainer.run', { run })}</span>
        ) : (
          rating && (
            <span>
              {t('trainer.rating', { rating: String(Math.round(rating.rating)), provisional: isProvisional(rating) })}
            </span>
          )
        )}
      </p>
      <div ref={top} tabIndex={-1} className={styles.stage} data-alone>
        {body()}
      </div>
    </>
  );
}
