import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Cell } from '@/lib/coach/chart/chart';
import { PARTNER_KINDS, ownKindsOf } from '@/lib/coach/chart/hand-kinds';
import { partnersShare, type Rules } from '@/lib/engine';
import type { ChartWords } from './chart-words';
import styles from './Chart.module.css';
import { ShareBar } from './Shares';

/** Names the commonest action. The bar shows them all, and so does the label. */
function CellButton({ words, cell, onOpen }: { words: ChartWords; cell: Cell; onOpen: () => void }): ReactNode {
  const { shares } = cell;
  const [first, ...others] = words.actions.toSorted((a, b) => (shares[b.action] ?? 0) - (shares[a.action] ?? 0));
  return (
    <button type="button" className={styles.cell} data-action={first.action} onClick={onOpen}>
      <span>{first.name}</span> <b>{words.share(shares[first.action])}</b>
      <span className="unseen">
        {others.map(({ action, name }) => `, ${name} ${words.share(shares[action])}`).join('')}. {words.hands(cell)}
      </span>
      <ShareBar words={words} shares={shares} />
    </button>
  );
}

interface Props {
  rules: Rules;
  words: ChartWords;
  cells: readonly Cell[];
  isDone: boolean;
  onOpen: (cell: Cell) => void;
}

/** Every row and column is there from the start, so nothing moves while the figures come in. */
export function Grid({ rules, words, cells, isDone, onOpen }: Props): ReactNode {
  const { t } = useSpeaker();
  const columns = partnersShare(rules) === 'nothing' ? [null] : PARTNER_KINDS;
  return (
    <table className={styles.grid} aria-busy={!isDone} aria-label={words.caption}>
      <colgroup>
        <col className={styles.kinds} />
      </colgroup>
      <thead>
        {columns.length > 1 && (
          <tr>
            <td />
            <th colSpan={columns.length} className={styles.axis}>
              {t('chart.partner')}
            </th>
          </tr>
        )}
        <tr>
          <th scope="col" className={styles.axis}>
            {t('chart.you')}
          </th>
          {columns.map((partner) => (
            <th key={partner ?? ''} scope="col">
              {partner ? words.kind(partner) : t('chart.how-often')}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {ownKindsOf(rules).map((own) => (
          <tr key={own}>
            <th scope="row">{words.kind(own)}</th>
            {columns.map((partner) => {
              const cell = cells.find((each) => each.own === own && each.partner === partner);
              return (
                <td key={partner ?? ''} data-hands={`${own} ${partner}`}>
                  {cell ? (
                    <CellButton words={words} cell={cell} onOpen={() => onOpen(cell)} />
                  ) : (
                    isDone && (
                      <span role="img" aria-label={t('chart.rare')}>
                        –
                      </span>
                    )
                  )}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
