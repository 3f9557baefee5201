import type { ReactNode } from 'react';
import type { Shares } from '@/lib/coach/chart/spot-calls';
import type { ChartWords } from './chart-words';
import styles from './Chart.module.css';

export const ShareBar = ({ words, shares }: { words: ChartWords; shares: Shares }): ReactNode => (
  <span className={styles.bar}>
    {words.actions.map(({ action }) => (
      <span key={action} data-action={action} style={{ width: `${100 * (shares[action] ?? 0)}%` }} />
    ))}
  </span>
);

/** What each colour means, and with `shares` how often it is chosen. */
export const Legend = ({ words, shares }: { words: ChartWords; shares?: Shares }): ReactNode => (
  <ul className={styles.legend}>
    {words.actions.map(({ action, name, means }) => (
      <li key={action}>
        <span className={styles.swatch} data-action={action} />
        <span>
          <b>{name}</b> – {means}
        </span>
        {shares && <b>{words.share(shares[action])}</b>}
      </li>
    ))}
  </ul>
);
