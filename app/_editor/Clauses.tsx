import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_words/WordsProvider';
import { applies } from '@/lib/house/applies';
import { hasSentence } from '@/lib/house/clauses';
import { settingLine } from '@/lib/house/sentences';
import { SETTING_KEYS, type SettingKey } from '@/lib/house/settings';
import type { Draft } from '@/lib/storage/rule-sets';
import type { Editing } from './actions';
import { SelectField, TextField } from './Fields';
import { Rows } from './Rows';
import { TOPICS, keysOf } from './steps';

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
              note={replaces && effectOf(replaces)}
              onChange={(chosen) => change({ replaces: SETTING_KEYS.find((key) => key === chosen) })}
            >
              <option value="">{t('editor.clauses.replaces-none')}</option>
              {TOPICS.map((topic) => (
                <optgroup key={topic} label={t(`editor.step.${topic}`)}>
                  {keysOf(topic)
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
