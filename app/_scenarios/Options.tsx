import clsx from 'clsx';
import type { ReactNode } from 'react';
import { SuitSign } from '@/app/_game/cards/SuitSign';
import { Button } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { isSuit } from '@/lib/engine';
import { markOf, type BoardState } from './boards/board-state';
import styles from './Options.module.css';

/** Only the ranks of a single choice are short enough for five in a row. */
const columnsFor = (count: number, isSet: boolean): number =>
  count > 6 && !isSet ? 5 : count === 3 || count > 4 ? 3 : 2;

/** The answer buttons of a task that is not answered with cards. */
export function Options(state: BoardState): ReactNode {
  const { say, t } = useSpeaker();
  const {
    input: { options, labels, mode },
    takesAnswer,
    onPick,
  } = state;
  if (!labels) return null;
  return (
    <div className={styles.options} data-columns={columnsFor(options.length, mode === 'set')} data-set={mode === 'set'}>
      {options.map((option) => {
        const mark = markOf(state, option);
        return (
          <Button
            key={option}
            className={clsx(styles.option, mark && styles[mark])}
            data-option={option}
            data-mark={mark}
            aria-pressed={mode === 'set' ? state.answer.includes(option) : undefined}
            aria-disabled={!takesAnswer}
            onClick={() => onPick(option)}
          >
            {isSuit(option) && <SuitSign suit={option} />}
            {say(labels[option])}
            {(mark === 'right' || mark === 'wrong') && (
              <span className={styles.sign} role="img" aria-label={t(`shell.mark.${mark}`)}>
                <Icon name={mark === 'right' ? 'check' : 'cross'} />
              </span>
            )}
          </Button>
        );
      })}
    </div>
  );
}
