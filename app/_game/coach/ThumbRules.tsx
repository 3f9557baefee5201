import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { thumbSetOf } from '@/lib/coach/thumb/thumb-rules';
import type { Rules } from '@/lib/engine';
import { presetOf } from '@/lib/house/settings/presets';
import { THUMB_LINES, thumbLines } from '@/lib/language/thumb';
import styles from './ThumbRules.module.css';

/** The Faustregeln under these rules, or `only` some of them. It needs the `thumb` messages. */
export function ThumbRules({ rules, only = THUMB_LINES }: { rules: Rules; only?: readonly string[] }): ReactNode {
  const { t, say } = useSpeaker();
  return (
    <>
      <ol className={styles.rules} data-thumb-rules>
        {thumbLines(rules).map(
          ({ id, name, text }, index) =>
            only.includes(id) && (
              <li key={id} value={index + 1}>
                <b>{say(name)}</b> {say(text)}
              </li>
            ),
        )}
      </ol>
      {!presetOf(rules) && only.includes('count') && (
        <p className={styles.borrowed}>{t('thumb.borrowed', { preset: t(`shell.preset.${thumbSetOf(rules)}`) })}</p>
      )}
    </>
  );
}
