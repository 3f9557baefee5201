import type { ReactNode } from 'react';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { balanceOf } from '@/lib/play/review/skill-and-luck';
import type { GameReview } from '@/lib/play/review/review-game';
import { percent } from '@/lib/language';
import styles from './Review.module.css';

/** Whole points. Luck is the rest, so the rounded figures add up too. */
export function pointsOf(reviews: readonly GameReview[]): Record<'before' | 'after' | 'skill' | 'luck', number> {
  const before = percent(reviews[0].partieChance.before);
  const after = percent(reviews[reviews.length - 1].partieChance.after);
  const skill = reviews.reduce((sum, review) => sum - percent(-balanceOf([review]).skill), 0);
  return { before, after, skill, luck: after - before - skill };
}

/** Skill beside luck, for one game or for games in a row. */
export function SkillAndLuck({ reviews }: { reviews: readonly GameReview[] }): ReactNode {
  const { t } = useSpeaker();
  const { decisions, errors } = balanceOf(reviews);
  const { before, after, skill, luck } = pointsOf(reviews);
  const trend = after === before ? 'same' : after > before ? 'up' : 'down';
  return (
    <>
      <Note>{t('review.swing', { before, after, trend, games: reviews.length })}</Note>
      <dl className={styles.balance}>
        <div>
          <dt>{t('review.skill')}</dt>
          <dd>{t('review.signed', { points: skill })}</dd>
          <dd>{t('review.skill-note', { decisions, good: decisions - errors })}</dd>
        </div>
        <div>
          <dt>{t('review.luck', { good: luck >= 0 })}</dt>
          <dd>{t('review.signed', { points: luck })}</dd>
          <dd>{t('review.luck-note')}</dd>
        </div>
      </dl>
    </>
  );
}
