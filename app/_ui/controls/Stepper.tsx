import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from './Button';
import styles from './Stepper.module.css';

interface Props {
  label: string;
  value: number;
  least?: number;
  most: number;
  onChange: (value: number) => void;
}

/** A small number, set by tapping. */
export function Stepper({ label, value, least = 0, most, onChange }: Props): ReactNode {
  const { t } = useSpeaker();
  const step = (by: number): void => onChange(Math.max(least, Math.min(most, value + by)));
  return (
    <div className={styles.stepper} role="group" aria-label={label} data-repeats>
      <span className={styles.label}>{label}</span>
      <Button aria-label={t('shell.less')} aria-disabled={value <= least} onClick={() => step(-1)}>
        −
      </Button>
      <output>{value}</output>
      <Button aria-label={t('shell.more')} aria-disabled={value >= most} onClick={() => step(1)}>
        +
      </Button>
    </div>
  );
}
