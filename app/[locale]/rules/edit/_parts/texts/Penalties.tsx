import type { ReactNode } from 'react';
import { penaltiesOf } from '@/lib/house/sheet/rows';
import { Switch } from '@/app/_ui/controls/Choice';
import { Stepper } from '@/app/_ui/controls/Stepper';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { DEFAULT_PENALTY, PENALTY_MODES, PENALTY_SEQUELS } from '@/lib/engine';
import type { HousePenalty } from '@/lib/house/rule-set';
import type { Editing } from '@/app/[locale]/rules/_parts/actions';
import { selector } from '@/lib/house/settings/sentences';
import styles from '@/app/[locale]/rules/_parts/Editor.module.css';
import { Answers, TextField } from '@/app/_ui/controls/Fields';
import { Rows } from './Rows';

export function Penalties({ draft, edit }: Editing): ReactNode {
  const speaker = useSpeaker();
  const { t } = speaker;
  return (
    <>
      <p>{t('editor.penalties.lead')}</p>
      <Rows<HousePenalty>
        kind="penalties"
        rows={penaltiesOf(draft, speaker)}
        blank={{ offence: '', ...DEFAULT_PENALTY }}
        onChange={(penalties) => edit((old) => ({ ...old, penalties }))}
      >
        {({ offence, points, mode, then }, change) => (
          <>
            <TextField
              label={t('editor.penalties.offence')}
              value={offence}
              note={!offence.trim() && t('editor.penalties.blank')}
              onChange={(text) => change({ offence: text })}
            />
            {points !== 'stake' && (
              <Stepper
                label={t('editor.penalties.points')}
                value={points}
                most={Infinity}
                onChange={(next) => change({ points: next })}
              />
            )}
            <Switch
              checked={points === 'stake'}
              onChange={(isStake) => change({ points: isStake ? 'stake' : DEFAULT_PENALTY.points })}
            >
              {t('editor.penalties.stake')}
            </Switch>
            {points !== 0 && (
              <fieldset className={styles.group}>
                <legend>{t('editor.penalties.mode')}</legend>
                <Answers
                  inline
                  options={PENALTY_MODES}
                  value={mode}
                  labelOf={(value) => t('editor.penalties.mode-is', { value })}
                  onPick={(next) => change({ mode: next })}
                />
              </fieldset>
            )}
            <fieldset className={styles.group}>
              <legend>{t('editor.penalties.then')}</legend>
              <Answers
                inline
                options={PENALTY_SEQUELS}
                value={then}
                labelOf={(value) => t('editor.penalties.then-is', { value: selector(value) })}
                onPick={(next) => change({ then: next })}
              />
            </fieldset>
          </>
        )}
      </Rows>
    </>
  );
}
