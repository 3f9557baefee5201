'use client';

import type { ReactNode } from 'react';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { Felt } from '@/app/_game/table/Felt';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { DEFAULT_PRESET, PRESETS } from '@/lib/house/settings/presets';
import { signCodeOf, trumpKindOf } from '@/lib/house/signs/signals';
import { gestureLine, meaningLine } from '@/lib/scenarios';
import styles from './SignChart.module.css';
import { SignStill } from './SignFigure';

/** The reader's signs for the top cards, or with `trumps` for the trumps. The common ones where their table allows none. */
export function SignChart({ trumps = false }: { trumps?: boolean }): ReactNode {
  const { t, say } = useSpeaker();
  const club = useRuleSet();
  const { signs, others } = signCodeOf(club.rules.deuten === 'allowed' ? club.rules : PRESETS[DEFAULT_PRESET], club);
  const shown = signs.filter(({ means }) => (trumpKindOf(means) !== undefined) === trumps);
  return (
    <div data-pending={!useIsLive() || undefined}>
      <Felt>
        <div className={styles.chart} role="list">
          {shown.map((sign) => (
            <div key={sign.means} role="listitem">
              <SignStill sign={sign} />
              <b>{say(meaningLine(sign))}</b>
              {say(gestureLine(sign))}
              {sign.origin !== 'common' && <small>{t(`task.signs.${sign.origin}`)}</small>}
            </div>
          ))}
        </div>
        {!trumps && others.length > 0 && (
          <div className={styles.others}>
            {t('task.signs.others')}
            {others.map(({ sign, means }, index) => (
              <div key={index}>
                {sign}: <b>{means}</b>
              </div>
            ))}
          </div>
        )}
      </Felt>
    </div>
  );
}
