import { useCallback, useState, type ReactNode } from 'react';
import { CoachProblem } from '@/app/_game/coach/CoachProblem';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useRulesName } from '@/app/_platform/rules/useRules';
import { askChart } from '@/app/_platform/worker/client';
import { useAnswer } from '@/app/_platform/worker/useAnswer';
import { Button } from '@/app/_ui/controls/Button';
import { Loading, onDemand } from '@/app/_ui/layout/on-demand';
import { Note, Warning } from '@/app/_ui/layout/Page';
import type { Cell } from '@/lib/coach/chart/chart';
import type { Spot } from '@/lib/coach/chart/spot';
import { partnersShare, type Rules } from '@/lib/engine';
import { chartWords } from './chart-words';
import styles from './Chart.module.css';
import { Grid } from './Grid';
import { Legend } from './Shares';

const Examples = onDemand(async () => (await import('./Examples')).Examples, Loading);

export function Chart({ rules, spot, onPractise }: { rules: Rules; spot: Spot; onPractise: () => void }): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  const rulesName = useRulesName();
  const answer = useAnswer<Cell[]>(
    useCallback((signal, onProgress) => askChart(rules, spot, signal, onProgress), [rules, spot]),
  );
  const [opened, setOpened] = useState<Cell & { spot: Spot }>();
  const { value: cells = [], done, error } = answer;
  const words = chartWords(speaker, rules, spot);
  if (error) return <CoachProblem {...answer} />;
  if (!words || (done && cells.length === 0)) return <Warning>{t('chart.none', { question: spot.question })}</Warning>;

  const cell =
    opened?.spot === spot && cells.find(({ own, partner }) => own === opened.own && partner === opened.partner);
  return (
    <section className={styles.chart}>
      <h2>{words.caption}</h2>
      <div className={styles.frame}>
        <Grid rules={rules} words={words} cells={cells} isDone={done} onOpen={(each) => setOpened({ ...each, spot })} />
      </div>
      <Legend words={words} />
      <Note>{t('chart.tap')}</Note>
      {spot.question === 'raise' && spot.tricks[0] === 1 && spot.tricks[1] < 2 && <Note>{t('chart.lie-low')}</Note>}
      <Button look="primary" onClick={onPractise}>
        {t('chart.practise')}
      </Button>
      <Note>{t('chart.source', { rules: rulesName, shown: partnersShare(rules) !== 'nothing' })}</Note>
      {cell && <Examples words={words} cell={cell} onPractise={onPractise} onClose={() => setOpened(undefined)} />}
    </section>
  );
}
