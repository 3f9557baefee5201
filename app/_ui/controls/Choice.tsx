'use client';

import { useId, type ReactNode } from 'react';
import styles from './Choice.module.css';

interface Props<Value> {
  legend: ReactNode;
  options: readonly Value[];
  value: Value | undefined;
  labelOf: (option: Value) => ReactNode;
  onChange: (option: Value) => void;
  /** Chips of one size, so many to a row while their words fit. */
  columns?: 2 | 3 | 4 | 5;
}

/** One out of a few, as radio buttons that look like chips. */
export function Choice<Value extends string | number>({
  legend,
  options,
  value,
  labelOf,
  onChange,
  columns,
}: Props<Value>): ReactNode {
  const name = useId();
  return (
    <fieldset className={styles.choice}>
      <legend>{legend}</legend>
      <div className={styles.chips} data-columns={columns}>
        {options.map((option) => (
          <label key={option} className={styles.chip} data-checked={option === value}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {labelOf(option)}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Switch({
  checked,
  onChange,
  children,
}: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className={styles.switch}>
      <span>{children}</span>
      <input type="checkbox" role="switch" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    </label>
  );
}
