import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Choice } from '@/app/_ui/controls/Choice';
import { Fold } from '@/app/_ui/controls/Fold';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { Note } from '@/app/_ui/layout/Page';
import { QUESTIONS, type Spot } from '@/lib/coach/chart/spot';
import {
  SEATS,
  TEAMS,
  TRICKS_TO_WIN,
  highestScore,
  isBlind,
  knowsAnnouncement,
  perTeam,
  type Rules,
} from '@/lib/engine';
import { valuesAt } from '@/lib/learning/training/chart-address';
import styles from './Chart.module.css';

const TRICKS = Array.from({ length: TRICKS_TO_WIN }, (_, count) => count);

interface Props {
  rules: Rules;
  spot: Spot;
  onChange: (change: Partial<Spot>) => void;
}

/** What changes the chart most stays in view. The rest is folded, so that a phone shows the chart too. */
export function SpotPicker({ rules, spot, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const { question, seat, tricks, value, score } = spot;
  const values = valuesAt(rules, spot);
  const changeOf = (part: 'tricks' | 'score', side: number) => (count: number) =>
    onChange({ [part]: perTeam((each) => (each === side ? count : spot[part][each])) });
  return (
    <div className={styles.picker}>
      <Choice
        legend={<span className="unseen">{t('chart.question')}</span>}
        options={QUESTIONS}
        value={question}
        labelOf={(each) => t(`chart.question.${each}`)}
        onChange={(each) => onChange({ question: each })}
        columns={2}
      />
      <div className={styles.pair}>
        {TEAMS.map((side) => (
          <Choice
            key={side}
            legend={t('chart.tricks', { side })}
            options={TRICKS}
            value={tricks[side]}
            labelOf={String}
            onChange={changeOf('tricks', side)}
          />
        ))}
      </div>
      <Fold
        summary={t('chart.setting', { seat: t('chart.seat-name', { seat }), value, ours: score[0], theirs: score[1] })}
      >
        <Choice
          legend={t('chart.seat')}
          options={SEATS.filter((each) => knowsAnnouncement(rules, each))}
          value={seat}
          labelOf={(each) => t('chart.seat-name', { seat: each })}
          onChange={(each) => onChange({ seat: each })}
          columns={2}
        />
        {isBlind(rules) && <Note>{t('chart.blind')}</Note>}
        {TEAMS.map((side) => (
          <Stepper
            key={side}
            label={t('chart.points', { side })}
            value={score[side]}
            most={highestScore(rules)}
            onChange={changeOf('score', side)}
          />
        ))}
        {values.length > 0 && (
          <Choice
            legend={t('chart.value')}
            options={values}
            value={value}
            labelOf={String}
            onChange={(each) => onChange({ value: each })}
          />
        )}
      </Fold>
    </div>
  );
}
