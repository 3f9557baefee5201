import type { ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isMixed, isStakeAction, type Action, type Advice } from '@/lib/coach/types';
import { percent, points, type Speaker } from '@/lib/language';
import styles from './Explanation.module.css';

export function actionName({ t, name }: Speaker, action: Action, { stake }: Pick<Advice, 'stake'>): string {
  return isStakeAction(action)
    ? t(`coach.action.${action}`, { value: stake?.value ?? 0, next: stake?.nextValue ?? 0 })
    : name(action);
}

/** What each choice is worth, best first. */
export function OptionTable({ advice }: { advice: Advice }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const showsWin = !advice.stake && advice.options.every((option) => option.win !== undefined);
  // Strong players mix such calls, and not always in favour of the one that came out ahead.
  const equals = advice.stake && isMixed(advice) ? advice.best : [];
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          <th scope="col">{t('coach.choice')}</th>
          {showsWin && <th scope="col">{t('coach.game-chance')}</th>}
          <th scope="col">{t('coach.partie-chance')}</th>
        </tr>
      </thead>
      <tbody>
        {advice.options.map(({ action, equity, grade, win = 0 }) => (
          <tr key={action} data-action={action}>
            <th scope="row">
              {actionName(speaker, action, advice)}{' '}
              <span className={advice.best.includes(action) ? styles.accepted : styles.grade}>
                {advice.best.includes(action) && <Icon name="check" />}{' '}
                {t(`coach.grade.${equals.includes(action) ? 'equal' : grade}`)}
              </span>
            </th>
            {showsWin && <td>{t('coach.percent', { percent: percent(win) })}</td>}
            <td>{t('coach.percent-fine', { percent: points(equity) })}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
