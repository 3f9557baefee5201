import { useId, type ReactNode } from 'react';
import { Button } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { applies } from '@/lib/house/settings/applies';
import { conflictsOf, decide, leaveToPreset, nearestRules } from '@/lib/house/drafting';
import { exampleOf } from '@/lib/house/examples';
import { settingLine } from '@/lib/house/settings/sentences';
import type { SettingKey } from '@/lib/engine';
import type { Editing } from '@/app/[locale]/rules/_parts/actions';
import { ConflictNote } from './ConflictNote';
import { Control } from './Control';
import { ExampleView, SheetSentence } from '@/app/_house/ExampleView';
import { TextField } from '@/app/_ui/controls/Fields';
import { KeptFold } from '../KeptFold';
import styles from './Question.module.css';
import { isRare, keysOf, type Step } from '@/app/[locale]/rules/_parts/steps';

export function Origin({ isDecided }: { isDecided: boolean }): ReactNode {
  const { t } = useSpeaker();
  return (
    <p className={styles.origin} data-decided={isDecided || undefined}>
      {isDecided && <Icon name="check" />}
      {t(isDecided ? 'editor.decided' : 'editor.from-preset')}
    </p>
  );
}

function Question({ setting, draft, edit }: Editing & { setting: SettingKey }): ReactNode {
  const { t, say } = useSpeaker();
  const id = useId();
  const conflicts = conflictsOf(draft.rules).filter(({ keys }) => keys.includes(setting));
  const example = conflicts.length === 0 && exampleOf(nearestRules(draft.rules), setting);
  const sentence = say(settingLine(draft.rules, setting));
  const isDecided = draft.decided.includes(setting);
  const own = draft.clauses.findIndex(({ replaces }) => replaces === setting);

  function word(text: string): void {
    const clause = { text, replaces: setting };
    edit((old) => ({ ...old, clauses: own < 0 ? [...old.clauses, clause] : old.clauses.with(own, clause) }));
  }

  return (
    <div className={styles.question} role="group" aria-labelledby={id} data-setting={setting} tabIndex={-1}>
      <div className={styles.asking}>
        <Origin isDecided={isDecided} />
        <h3 id={id}>{t(`editor.q.${setting}`)}</h3>
        <Control
          setting={setting}
          settings={draft.rules}
          onChange={(value) => edit((old) => decide(old, setting, value))}
        />
      </div>
      <div className={styles.showing}>
        {conflicts.map((conflict, index) => (
          <ConflictNote key={index} conflict={conflict} edit={edit} />
        ))}
        <div aria-live="polite">
          {example && <ExampleView example={example} />}
          {example === null && own < 0 && <SheetSentence>{sentence}</SheetSentence>}
        </div>
        {own >= 0 && (
          <TextField
            long
            label={t('editor.own-words-label')}
            note={t('editor.own-words-note')}
            value={draft.clauses[own].text}
            placeholder={sentence}
            onChange={word}
          />
        )}
        <div className={styles.tools}>
          {/* A written sentence goes by emptying its field, so that no single tap can lose it. */}
          {!draft.clauses[own]?.text && (
            <Button
              look="quiet"
              className="aside-link"
              onClick={() => (own < 0 ? word('') : edit((old) => ({ ...old, clauses: old.clauses.toSpliced(own, 1) })))}
            >
              {t(own < 0 ? 'editor.own-words' : 'editor.own-words-drop')}
            </Button>
          )}
          {isDecided && (
            <Button look="quiet" className="aside-link" onClick={() => edit((old) => leaveToPreset(old, setting))}>
              {t('editor.reset')}
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}

export function Questions({ step, ...editing }: Editing & { step: Step }): ReactNode {
  const { t } = useSpeaker();
  const { rules, decided } = editing.draft;
  const keys = keysOf(step).filter((key) => applies(rules, key));
  const [common, rare] = [keys.filter((key) => !isRare(key)), keys.filter(isRare)];
  const ask = (key: SettingKey): ReactNode => <Question key={key} setting={key} {...editing} />;
  const changed = rare.filter((key) => decided.includes(key)).length;
  return (
    <>
      {common.map(ask)}
      {rare.length > 0 && (
        <KeptFold summary={t('editor.rare', { count: rare.length, changed })}>{rare.map(ask)}</KeptFold>
      )}
    </>
  );
}
