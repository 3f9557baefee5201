'use client';

import { useState, type ReactNode } from 'react';
import { Icon } from '@/app/_ui/Icon';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { storeOf, useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import type { Settings } from '@/lib/engine';
import { DEFAULT_PRESET, PRESETS, PRESET_IDS, type PresetId } from '@/lib/house/settings/presets';
import { ACTIVE_RULES, choosePreset } from '@/lib/house/stores/active-rules';
import styles from './RegionPicker.module.css';

// "Weiß ich nicht" comes last.
const CHOICES: PresetId[] = [...PRESET_IDS.filter((id) => id !== DEFAULT_PRESET), DEFAULT_PRESET];
const HOST_QUESTIONS = ['kritische', 'follow', 'announce', 'target', 'gespannt'] as const;

/** What tells one rule set from another, in a line. */
export function useTraits(): (settings: Settings) => string {
  const { t } = useSpeaker();
  return ({ deck, kritische, guter, announce, target }) =>
    t('region.traits', { deck, kritische: kritische.length, guter, announce, target });
}

interface ButtonProps {
  name: string;
  traits: ReactNode;
  isActive: boolean;
  onClick: () => void;
}

export function RuleSetButton({ name, traits, isActive, onClick }: ButtonProps): ReactNode {
  return (
    <button type="button" className={styles.region} aria-pressed={isActive} onClick={onClick}>
      <span className={styles.name}>{name}</span>
      <span className={styles.traits}>{traits}</span>
      <span className={styles.tick}>{isActive && <Icon name="check" />}</span>
    </button>
  );
}

export function HostQuestions(): ReactNode {
  const { t } = useSpeaker();
  return (
    <Panel>
      <h3>{t('region.ask-host')}</h3>
      <ol className={styles.questions}>
        {HOST_QUESTIONS.map((topic) => (
          <li key={topic}>
            <strong>{t(`region.ask.${topic}`)}</strong> {t(`region.ask.${topic}-means`)}
          </li>
        ))}
      </ol>
    </Panel>
  );
}

/** "Wo spielst du?" */
export function RegionPicker({ onChosen }: { onChosen?: () => void }): ReactNode {
  const { t } = useSpeaker();
  const traitsOf = useTraits();
  const active = useStored(ACTIVE_RULES);
  const [justChosen, setJustChosen] = useState(false);
  const current = active.chosen && active.id === null ? active.base : null;

  function choose(preset: PresetId): void {
    storeOf(ACTIVE_RULES).update(() => choosePreset(preset));
    setJustChosen(true);
    onChosen?.();
  }

  return (
    <div className={styles.picker}>
      <div className={styles.regions}>
        {CHOICES.map((preset) => (
          <RuleSetButton
            key={preset}
            name={preset === DEFAULT_PRESET ? t('region.unknown') : t(`shell.preset.${preset}`)}
            traits={preset === DEFAULT_PRESET ? t('region.unknown-traits') : traitsOf(PRESETS[preset])}
            isActive={preset === current}
            onClick={() => choose(preset)}
          />
        ))}
      </div>
      <p role="status" className="unseen">
        {justChosen && t('region.chosen', { name: t(`shell.preset.${active.base}`) })}
      </p>
      {current === DEFAULT_PRESET && <HostQuestions />}
      <Note>{t('region.caveat')}</Note>
    </div>
  );
}
