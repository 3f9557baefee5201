import type { ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { Button } from '@/app/_ui/controls/Button';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { teamOf } from '@/lib/engine';
import { PLAYER, partieAfter } from '@/lib/play/practice/record';
import { isError } from '@/lib/play/review/skill-and-luck';
import type { Replay } from '@/lib/play/review/replay';
import { SkillAndLuck, pointsOf } from './SkillAndLuck';
import { decisionLine } from './Decisions';
import styles from './Review.module.css';
import type { Reviews } from './useReviews';

interface Props {
  replays: readonly Replay[];
  reviews: Reviews;
  onPick: (game: number, moment: number) => void;
}

export function PartieSummary({ replays, reviews: { done, failed, retry }, onPick }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const { score, winner } = partieAfter(replays[replays.length - 1]);
  const state = winner === null ? 'open' : winner === teamOf(PLAYER) ? 'won' : 'lost';
  const finished = replays.flatMap((_, index) => done[index] ?? []);
  const isComplete = finished.length === replays.length;
  const failure = Object.values(failed).at(0);
  const costliest = finished
    .flatMap(({ decisions }, game) => decisions.filter(isError).map((decision) => ({ game, decision })))
    .sort((a, b) => b.decision.option.cost - a.decision.option.cost)
    .at(0);

  return (
    <Panel title={t('review.partie', { state, ours: score[0], theirs: score[1] })}>
      {isComplete ? (
        <SkillAndLuck reviews={finished} />
      ) : failure ? (
        <CoachProblem {...failure} retry={retry} />
      ) : (
        <Note>{t('review.partie-working', { done: finished.length, count: replays.length })}</Note>
      )}
      <table className={styles.games}>
        <thead>
          <tr>
            <th scope="col">{t('review.column.game')}</th>
            <th scope="col">{t('review.column.score')}</th>
            <th scope="col">{t('review.skill')}</th>
            <th scope="col">{t('review.column.luck')}</th>
          </tr>
        </thead>
        <tbody>
          {replays.map((replay, index) => {
            const review = done[index];
            const points = review && pointsOf([review]);
            return (
              <tr key={index}>
                <th scope="row">{index + 1}</th>
                <td>{partieAfter(replay).score.join(':')}</td>
                <td>{points ? t('review.signed', { points: points.skill }) : '…'}</td>
                <td>{points ? t('review.signed', { points: points.luck }) : '…'}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {isComplete && costliest && (
        <Button onClick={() => onPick(costliest.game, costliest.decision.moment)}>
          {t('review.costliest', { number: costliest.game + 1, what: say(decisionLine(costliest.decision)) })}
        </Button>
      )}
    </Panel>
  );
}
