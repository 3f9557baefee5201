import clsx from 'clsx';
import { useCallback, useState, type ReactNode } from 'react';
import { askHoldThresholds } from '@/app/_platform/worker/client';
import { CoachProblem } from './CoachProblem';
import { useAnswer } from '@/app/_platform/worker/useAnswer';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { HoldQuestion } from '@/lib/coach';
import { BASE_VALUE, RAISE_STEP, highestScore, otherTeam, teamOf, type Position } from '@/lib/engine';
import { valueInForce } from '@/lib/house/settings/applies';
import { percent } from '@/lib/language';
import styles from './HoldMap.module.css';

type Offered = NonNullable<HoldQuestion['value']>;

const VALUES = [0, 1, 2].map((raises) => BASE_VALUE + raises * RAISE_STEP);

/** Darker where more is needed. Dark text stays readable on every step. */
const shadeOf = (chance: number): string => `color-mix(in oklab, #e8794a ${Math.min(100, chance * 250)}%, #fdf3d2)`;

/** How good a chance holding needs, at every score. */
export function HoldMap({ position: { rules, seat, score } }: { position: Position }): ReactNode {
  const { t } = useSpeaker();
  const [chosen, setChosen] = useState<Offered>(BASE_VALUE);
  const mayJump = typeof valueInForce(rules, 'bidding.jumpToFour') === 'number';
  const offers: Offered[] = mayJump ? [...VALUES, 'jump'] : VALUES;
  const value = offers.includes(chosen) ? chosen : BASE_VALUE;
  const team = teamOf(seat);
  const answer = useAnswer(useCallback(() => askHoldThresholds(rules, { value, team }), [rules, value, team]));
  const points = Array.from({ length: highestScore(rules) + 1 }, (_, index) => index);
  return (
    <section className={styles.section}>
      <h2>{t('analysis.map.title')}</h2>
      <Note>{t('analysis.map.lead')}</Note>
      <Choice
        legend={t('analysis.map.raise')}
        options={offers}
        value={value}
        labelOf={(each) =>
          each === 'jump' ? t('table.says.jump') : t('table.says.raise', { value: each + RAISE_STEP })
        }
        onChange={setChosen}
      />
      {answer.done && !answer.value && <CoachProblem {...answer} />}
      <div className={styles.scroll} tabIndex={0} role="group" aria-label={t('analysis.map.title')}>
        <table className={styles.map} aria-busy={!answer.done}>
          <caption>{t('analysis.map.axes')}</caption>
          <thead>
            <tr>
              <td />
              {points.map((theirs) => (
                <th key={theirs} scope="col">
                  {theirs}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {points.map((own) => (
              <tr key={own}>
                <th scope="row">{own}</th>
                {points.map((theirs) => {
                  const chance = answer.value?.[own][theirs] ?? null;
                  const isHere = own === score[team] && theirs === score[otherTeam(team)];
                  return (
                    <td
                      key={theirs}
                      className={clsx(chance === null ? styles.none : styles.cell, isHere && styles.here)}
                      style={chance === null ? undefined : { background: shadeOf(chance) }}
                    >
                      {chance === null ? '' : percent(chance)}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <Note>{t('analysis.map.legend')}</Note>
    </section>
  );
}
