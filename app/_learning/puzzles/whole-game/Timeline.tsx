import clsx from 'clsx';
import type { CSSProperties, ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button, ButtonRow } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { otherTeam, raisedValue, teamOf } from '@/lib/engine';
import { points } from '@/lib/language';
import { trickOf, type Debrief, type Judged } from '@/lib/learning/puzzles/whole-game/debrief';
import { raiseWorth } from '@/lib/learning/puzzles/whole-game/judging';
import styles from './Timeline.module.css';

interface Props {
  debrief: Debrief;
  shown: Judged;
  onShow: (moment: Judged) => void;
}

/** In Partie chance. The chart spans at least this much, so that a trifle does not look large. */
const LEAST_SPAN = 0.03;

function OwnMark({ own }: Pick<Judged, 'own'>): ReactNode {
  const { t } = useSpeaker();
  if (!own) return <span className={styles.mark} />;
  return (
    <span className={clsx(styles.mark, styles[own.mark])} role="img" aria-label={t('timeline.own', own)}>
      {own.mark === 'slip' ? '~' : <Icon name={own.mark === 'right' ? 'check' : 'cross'} />}
    </span>
  );
}

/** A column for each moment: what a raise would have gained or lost there, and whether the reader's call was right. */
export function Timeline({ debrief: { timeline, afterRaise, best }, shown, onShow }: Props): ReactNode {
  const { t } = useSpeaker();
  const worths = timeline.map(({ advice }) => raiseWorth(advice) ?? 0);
  const [most, least] = [Math.max(LEAST_SPAN / 2, ...worths), Math.min(-LEAST_SPAN / 2, ...worths)];
  const share = (worth: number): number => Math.abs(worth) / (most - least);

  const opensTrick = (moment: Judged): boolean =>
    moment === timeline.find(({ step }) => trickOf(step) === trickOf(moment.step));

  function column(moment: Judged): ReactNode {
    const { step, advice, own } = moment;
    const { won, stake } = step.table;
    const we = teamOf(step.task.position.seat);
    const worth = raiseWorth(advice);
    return (
      <button type="button" className={styles.moment} aria-pressed={moment === shown} onClick={() => onShow(moment)}>
        <span className={styles.when}>
          <span className={opensTrick(moment) ? styles.trick : 'unseen'}>
            {t('timeline.trick', { trick: trickOf(step) })}
          </span>
          <span className={styles.won} aria-hidden>{`${won[we]}:${won[otherTeam(we)]}`}</span>
        </span>
        <span className={styles.plot}>
          {worth === null ? (
            <span className={styles.asked}>
              <span className="unseen">{t('timeline.asked')}</span>{' '}
              {t('table.says.raise', { value: raisedValue(stake) })}
            </span>
          ) : (
            <span
              className={clsx(
                styles.bar,
                points(worth) < 0 ? styles.loss : styles.gain,
                moment === best && styles.best,
              )}
              style={{ '--height': share(worth) } as CSSProperties}
            >
              <span className={styles.figure}>
                {moment === best && (
                  <span role="img" aria-label={t('timeline.best')}>
                    ★
                  </span>
                )}
                {t('timeline.worth', { worth: points(worth) })}
              </span>
            </span>
          )}
        </span>
        <OwnMark own={own} />
      </button>
    );
  }

  return (
    <figure className={styles.timeline} style={{ '--zero': share(least) } as CSSProperties} data-timeline>
      <figcaption>
        <strong>{t('timeline.title')}</strong> {t('timeline.unit')}
      </figcaption>
      <ol className={styles.moments}>
        {timeline.map((moment) => (
          <li key={moment.step.path} className={clsx(opensTrick(moment) && styles.opening)}>
            {column(moment)}
          </li>
        ))}
      </ol>
      {afterRaise.length > 0 && (
        <ButtonRow className={styles.afterRaise}>
          <p>{t('timeline.after-raise')}</p>
          {afterRaise.map((moment) => (
            <Button key={moment.step.path} aria-pressed={moment === shown} onClick={() => onShow(moment)}>
              {t('timeline.did', { trick: trickOf(moment.step), call: moment.own?.call ?? '' })}{' '}
              <OwnMark own={moment.own} />
            </Button>
          ))}
        </ButtonRow>
      )}
    </figure>
  );
}
