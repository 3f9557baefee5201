import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { applies } from '@/lib/house/settings/applies';
import { hasSentence } from '@/lib/house/clauses';
import { QUESTION_STEPS } from '@/lib/house/settings/definition';
import { settingLine } from '@/lib/house/settings/sentences';
import { SETTING_KEYS, type SettingKey } from '@/lib/engine';
import type { Draft } from '@/lib/house/stores/rule-sets';
import type { Editing } from '@/app/[locale]/rules/_parts/actions';
import { SelectField, TextField } from '@/app/_ui/controls/Fields';
import { Rows } from './Rows';
import { keysOf } from '@/app/[locale]/rules/_parts/steps';

export function Clauses({ draft, edit }: Editing): ReactNode {
  const { t, say } = useSpeaker();
  const effectOf = (key: SettingKey): string =>
    hasSentence(draft.rules, key)
      ? t('editor.clauses.replaced', { sentence: say(settingLine(draft.rules, key)) })
      : t('editor.clauses.resting');
  return (
    <>
      <p>{t('editor.clauses.lead')}</p>
      <Rows<Draft['clauses'][number]>
        kind="clauses"
        rows={draft.clauses}
        blank={{ text: '' }}
        onChange={(clauses) => edit((old) => ({ ...old, clauses }))}
      >
        {({ text, replaces }, change) => (
          <>
            <TextField
              long
              label={t('editor.clauses.text')}
              placeholder={t('editor.clauses.example')}
              value={text}
              onChange={(next) => change({ text: next })}
            />
            <SelectField
              label={t('editor.clauses.replaces')}
              value={replaces ?? ''}
              note={replaces ? effectOf(replaces) : t('editor.clauses.added')}
              onChange={(chosen) => change({ replaces: SETTING_KEYS.find((key) => key === chosen) })}
            >
              <option value="">{t('editor.clauses.replaces-none')}</option>
              {QUESTION_STEPS.map((step) => (
                <optgroup key={step} label={t(`editor.step.${step}`)}>
                  {keysOf(step)
                    .filter((key) => key === replaces || applies(draft.rules, key))
                    .map((key) => (
                      <option key={key} value={key}>
                        {t(`editor.q.${key}`)}
                      </option>
                    ))}
                </optgroup>
              ))}
            </SelectField>
          </>
        )}
      </Rows>
    </>
  );
}
