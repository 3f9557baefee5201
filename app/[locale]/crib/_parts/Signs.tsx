import type { ReactNode } from 'react';
import { SignStill } from '@/app/_game/signs/SignFigure';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { RuleSet } from '@/lib/house/rule-set';
import { signCodeOf } from '@/lib/house/signs/signals';
import { gestureLine, meaningLine } from '@/lib/scenarios';
import styles from './Pictures.module.css';

export function Signs({ set }: { set: RuleSet }): ReactNode {
  const { t, say } = useSpeaker();
  const { signs, others } = signCodeOf(set.rules, set);
  return (
    <>
      <ul className={styles.signs}>
        {signs.map((sign) => (
          <li key={sign.means} className={styles.named} data-sign={sign.means}>
            <SignStill sign={sign.gesture ? sign : undefined} />
            <b>{say(meaningLine(sign))}</b>
            {say(gestureLine(sign))}
            {sign.origin === 'ours' && <i>{t('task.signs.ours')}</i>}
          </li>
        ))}
      </ul>
      {others.map(({ sign, means }, index) => (
        <p key={index}>
          {sign}: <b>{means}</b>
        </p>
      ))}
      <p className={styles.aside}>{t('crib.sides')}</p>
    </>
  );
}
