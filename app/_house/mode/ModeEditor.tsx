import { useState, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Answers } from '@/app/_ui/controls/Fields';
import { Fold } from '@/app/_ui/controls/Fold';
import { Panel } from '@/app/_ui/layout/Page';
import { modeParagraphs } from '@/lib/house/mode-sentences';
import { READY_MODES, READY_MODE_IDS, readyModeOf, type Mode, type ReadyMode } from '@/lib/house/tournament-mode';
import styles from './Mode.module.css';
import { ModeFields, type ModeFieldsProps } from './ModeFields';

interface Props extends Omit<ModeFieldsProps, 'mode'> {
  mode: Mode | undefined;
  /** Where there may be no mode at all. */
  onClear?: () => void;
}

/** The ready-made modes, the chosen one in words, and every part of it on request. */
export function ModeEditor({ mode, onClear, ...fields }: Props): ReactNode {
  const { t, say } = useSpeaker();
  const chosen: ReadyMode | 'own' | 'none' = mode ? (readyModeOf(mode) ?? 'own') : 'none';
  // A look at a ready-made mode must not cost the club its own.
  const [own, setOwn] = useState<Mode>();
  const options: (typeof chosen)[] = [...READY_MODE_IDS];
  if (onClear) options.unshift('none');
  if (own || chosen === 'own') options.push('own');

  function pick(option: typeof chosen): void {
    if (option === chosen) return;
    if (chosen === 'own') setOwn(mode);
    const next = option === 'none' ? undefined : option === 'own' ? own : READY_MODES[option];
    if (next) fields.onChange(next);
    else onClear?.();
  }

  return (
    <div className={styles.editor}>
      <fieldset className={styles.ready}>
        <legend>{t('modeEditor.ready')}</legend>
        <Answers
          options={options}
          value={chosen}
          onPick={pick}
          labelOf={(option) => (
            <>
              {t(`modeEditor.ready.${option}`)} <small>{t(`modeEditor.ready.${option}.about`)}</small>
            </>
          )}
        />
      </fieldset>
      {mode && (
        <>
          <Panel className={styles.summary}>
            <h3>{t('modeEditor.summary')}</h3>
            {modeParagraphs(mode, fields.rules).map((lines) => (
              <p key={lines[0].key}>{say(lines)}</p>
            ))}
          </Panel>
          <div className={styles.details}>
            <Fold summary={t('modeEditor.details')}>
              <ModeFields mode={mode} {...fields} />
            </Fold>
          </div>
        </>
      )}
    </div>
  );
}
