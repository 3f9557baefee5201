import type { ReactNode } from 'react';
import { useTraits } from '@/app/_house/RegionPicker';
import { activateRuleSet, saveRuleSet } from '@/app/_platform/rules/rule-sets';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { Button } from '@/app/_ui/controls/Button';
import { Icon } from '@/app/_ui/Icon';
import { Note, Page, Panel, Problem } from '@/app/_ui/layout/Page';
import { setFragment } from '@/app/_platform/browser/useFragment';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { rebase } from '@/lib/house/drafting';
import { PRESETS, PRESET_IDS, isPresetId } from '@/lib/house/settings/presets';
import { PRESET_SETS } from '@/lib/house/rule-set';
import { EDITING } from '@/lib/house/stores/editing';
import { keepInTab, type Editing } from '../../_parts/actions';
import styles from '../../_parts/Editor.module.css';
import { Answers, SelectField, TextField } from '@/app/_ui/controls/Fields';
import { STEPS } from '../../_parts/steps';

/** The first screen: a name and the nearest preset. */
export function NewRuleSet({ isMissing }: { isMissing: boolean }): ReactNode {
  const { t } = useSpeaker();
  const traitsOf = useTraits();
  const usual = useRuleSet().base;
  const { name, base: picked } = useStored(EDITING);
  const base = picked ?? usual;

  function begin(): void {
    const id = saveRuleSet({ ...PRESET_SETS[base], name: name.trim() || t('editor.unnamed') });
    activateRuleSet(id);
    setFragment(`${id}/${STEPS[0]}`, 'replace');
    keepInTab({ name: '', base: null });
  }

  return (
    <Page title={t('editor.title')} lead={t('editor.start.lead')}>
      {isMissing && <Problem>{t('editor.missing')}</Problem>}
      <TextField
        label={t('editor.name')}
        placeholder={t('editor.name-example')}
        value={name}
        onChange={(text) => keepInTab({ name: text })}
      />
      <fieldset className={styles.group}>
        <legend>{t('editor.start.base')}</legend>
        <Answers
          options={PRESET_IDS}
          value={base}
          labelOf={(id) => (
            <>
              {t(`shell.preset.${id}`)} <small>{traitsOf(PRESETS[id])}</small>
            </>
          )}
          onPick={(id) => keepInTab({ base: id })}
        />
      </fieldset>
      <Button look="primary" onClick={begin}>
        {t('editor.start.go')} <Icon name="next" />
      </Button>
      <Note>{t('editor.start.note')}</Note>
      <Note>{t('region.caveat')}</Note>
    </Page>
  );
}

/** The same two answers, to change later. */
export function Identity({ draft, edit }: Editing): ReactNode {
  const { t } = useSpeaker();
  return (
    <Panel>
      <TextField
        label={t('editor.name')}
        placeholder={t('editor.name-example')}
        value={draft.name}
        onChange={(name) => edit((old) => ({ ...old, name }))}
      />
      <SelectField
        label={t('editor.base')}
        note={t('editor.base-note')}
        value={draft.base}
        onChange={(base) => isPresetId(base) && edit((old) => rebase(old, base))}
      >
        {PRESET_IDS.map((id) => (
          <option key={id} value={id}>
            {t(`shell.preset.${id}`)}
          </option>
        ))}
      </SelectField>
    </Panel>
  );
}
