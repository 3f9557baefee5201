import { useState, type ReactNode } from 'react';
import { penaltiesOf, penaltyLine } from '@/lib/house/sheet/rows';
import { Button } from '@/app/_ui/controls/Button';
import { Choice } from '@/app/_ui/controls/Choice';
import { Note } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { SEATS } from '@/lib/engine';
import type { RuleSet } from '@/lib/house/rule-set';
import type { TafelLine } from '@/lib/play/tafel/evening';
import styles from './Tafel.module.css';

interface Props {
  ruleSet: RuleSet;
  names: readonly string[];
  /** What the game is worth just now. */
  value: number;
  write: (line: TafelLine) => void;
  /** What the last penalty did, while it is the last action. */
  receipt: string | null;
}

export function Penalties({ ruleSet, names, value, write, receipt }: Props): ReactNode {
  const speaker = useSpeaker();
  const { t, say } = speaker;
  const [index, setIndex] = useState(0);
  const penalties = penaltiesOf(ruleSet, speaker);
  const chosen = penalties.at(index) ?? penalties.at(0);
  if (!chosen) return <Note>{t('tafel.no-penalties')}</Note>;
  const penalty = { ...chosen, points: chosen.points === 'stake' ? value : chosen.points };
  return (
    <>
      <Choice
        legend={t('tafel.offence')}
        options={penalties.map((_, each) => each)}
        value={penalties.indexOf(chosen)}
        labelOf={(each) => penalties[each].offence}
        onChange={setIndex}
      />
      <Note>
        {say(penaltyLine(penalty))} {names.length === 3 && t('tafel.three.penalty')}
      </Note>
      <div className={styles.pair} data-columns={names.length}>
        {SEATS.slice(0, names.length).map((offender) => (
          <Button key={offender} onClick={() => write({ kind: 'penalty', ...penalty, offender })}>
            {t('tafel.penalty-for')}: {names[offender]}
          </Button>
        ))}
      </div>
      <div role="status">{receipt && <p className={styles.receipt}>{receipt}</p>}</div>
    </>
  );
}
