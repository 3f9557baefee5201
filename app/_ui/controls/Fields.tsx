import { useId, type InputHTMLAttributes, type ReactNode } from 'react';
import { LIMITS } from '@/lib/house/rule-set';
import { printable } from '@/lib/house/text';
import styles from './Fields.module.css';

interface TextProps extends Pick<
  InputHTMLAttributes<HTMLElement>,
  'name' | 'type' | 'inputMode' | 'maxLength' | 'onBlur'
> {
  label: ReactNode;
  value: string;
  placeholder?: string;
  note?: ReactNode;
  /** Several lines. */
  long?: boolean;
  onChange: (text: string) => void;
}

export function TextField({ label, value, placeholder, note, long, onChange, ...rest }: TextProps): ReactNode {
  const id = useId();
  const Input = long ? 'textarea' : 'input';
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Input
        id={id}
        value={value}
        placeholder={placeholder}
        maxLength={long ? undefined : LIMITS.letters}
        autoComplete="off"
        aria-describedby={note ? `${id}-note` : undefined}
        onChange={(event) => onChange(printable(event.target.value))}
        {...rest}
      />
      {note && <p id={`${id}-note`}>{note}</p>}
    </div>
  );
}

export function SelectField({
  label,
  value,
  note,
  disabled,
  onChange,
  children,
}: Pick<TextProps, 'label' | 'value' | 'note' | 'onChange'> & { disabled?: boolean; children: ReactNode }): ReactNode {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={value}
        disabled={disabled}
        aria-describedby={note ? `${id}-note` : undefined}
        onChange={(event) => onChange(event.target.value)}
      >
        {children}
      </select>
      {note && <p id={`${id}-note`}>{note}</p>}
    </div>
  );
}

interface AnswersProps<Value> {
  options: readonly Value[];
  value: Value;
  labelOf: (option: Value) => ReactNode;
  /** Short answers side by side. */
  inline?: boolean;
  onPick: (option: Value) => void;
}

/** Radio buttons that also report a tap on the present answer: confirming the preset is a decision too. */
export function Answers<Value extends string | number | boolean>({
  options,
  value,
  labelOf,
  inline,
  onPick,
}: AnswersProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className={inline ? styles.inline : styles.stacked} data-count={options.length}>
      {options.map((option) => (
        <label key={String(option)} className={styles.answer} data-checked={option === value || undefined}>
          <input
            type="radio"
            name={name}
            value={String(option)}
            checked={option === value}
            onChange={() => onPick(option)}
            onClick={() => option === value && onPick(option)}
          />
          <span>{labelOf(option)}</span>
        </label>
      ))}
    </div>
  );
}
