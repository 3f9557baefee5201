import type { ReactNode } from 'react';
import { ModeEditor } from '@/app/_house/mode/ModeEditor';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { SelectField, TextField } from '@/app/_ui/controls/Fields';
import { Icon } from '@/app/_ui/Icon';
import { Note } from '@/app/_ui/layout/Page';
import { SETTINGS, checkRules, withSetting } from '@/lib/engine';
import { dayOf } from '@/lib/house/dates';
import { timeSchema } from '@/lib/storage/time';
import { changeMode, fixedKeysOf } from '@/lib/tournament/course';
import { LIMITS, hasResults, tidyName } from '@/lib/tournament/tournament';
import { useActing, useDesk, useDraft } from './desk';
import styles from './Desk.module.css';
import { Refusal } from './Refusal';

const { least, most } = SETTINGS.target;
const TARGETS = Array.from({ length: most - least + 1 }, (_, at) => least + at);

export function ModeTab(): ReactNode {
  const { t } = useSpeaker();
  const [{ tournament, go }, { act, refusal }, { fields, put, clear }] = [useDesk(), useActing(), useDraft('basics')];
  const { rules, mode } = tournament;
  const fixed = fixedKeysOf(tournament);

  // On leaving a field, so that undo does not go letter by letter.
  function keep(): void {
    const name = tidyName(fields.name ?? tournament.name);
    if (name !== tournament.name) act(() => ({ did: 'name', name }));
    const heldAt = Date.parse(`${fields.day}T12:00`);
    if (fields.day && timeSchema.safeParse(heldAt).success) act(() => ({ did: 'day', heldAt }));
    clear();
  }

  return (
    <>
      <div className={styles.basics}>
        <TextField
          label={t('desk.new.name')}
          maxLength={LIMITS.letters}
          value={fields.name ?? tournament.name}
          onChange={(name) => put({ name })}
          onBlur={keep}
        />
        <TextField
          type="date"
          label={t('desk.mode.day')}
          value={fields.day ?? dayOf(tournament.heldAt)}
          onChange={(day) => put({ day })}
          onBlur={keep}
        />
        <SelectField
          label={t('desk.mode.target')}
          value={String(rules.target)}
          disabled={hasResults(tournament)}
          onChange={(text) =>
            act(() => ({ did: 'rules', rules: checkRules(withSetting(rules, 'target', Number(text))) }))
          }
        >
          {TARGETS.map((target) => (
            <option key={target}>{target}</option>
          ))}
        </SelectField>
      </div>
      {fixed.length > 0 && <Note>{t('desk.mode.fixed')}</Note>}
      <Refusal of={refusal} />
      <ModeEditor mode={mode} rules={rules} fixed={fixed} onChange={(next) => act((now) => changeMode(now, next))} />
      <Button look="primary" className="at-start" onClick={() => go('pairs')}>
        {t('desk.mode.next')} <Icon name="next" />
      </Button>
    </>
  );
}
