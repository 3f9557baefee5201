'use client';

import { useState, type ReactNode } from 'react';
import { RuleSetButton, useTraits } from '@/app/_house/RegionPicker';
import { activateRuleSet } from '@/app/_platform/rules/rule-sets';
import { useRuleSet } from '@/app/_platform/rules/useRules';
import { Button, ButtonLink, ButtonRow } from '@/app/_ui/controls/Button';
import { Fold } from '@/app/_ui/controls/Fold';
import { Note, Panel } from '@/app/_ui/layout/Page';
import { pathOf } from '@/app/_platform/browser/paths';
import { useStored } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { ACTIVE_RULES } from '@/lib/house/stores/active-rules';
import {
  DAYS_IN_BIN,
  RULE_SETS,
  binnedEntries,
  setOfDraft,
  versionOf,
  type SavedRuleSet,
} from '@/lib/house/stores/rule-sets';
import { deleteRuleSet, restoreRuleSet, sheetPath } from './actions';
import shared from './Editor.module.css';
import { ImportButton } from './Files';
import styles from './RuleSets.module.css';
import { STEPS } from './steps';

interface SavedProps {
  entry: SavedRuleSet;
  version: string;
  onDelete: () => void;
}

function Saved({ entry: { id, set, draft }, version, onDelete }: SavedProps): ReactNode {
  const { t, locale } = useSpeaker();
  const traitsOf = useTraits();
  const name = set.name || t('editor.unnamed');
  const isActive = useStored(ACTIVE_RULES).id === id;
  return (
    <div className={styles.saved} role="group" aria-label={name}>
      <RuleSetButton
        name={name}
        traits={
          <>
            <span className={styles.version}>{version}</span> {traitsOf(set.rules)}
          </>
        }
        isActive={isActive}
        onClick={() => activateRuleSet(id)}
      />
      {!setOfDraft(draft) && <Note>{t('editor.list.unsettled')}</Note>}
      <div className={styles.links}>
        <ButtonLink look="quiet" href={`${pathOf(locale, 'rules', 'edit')}#${id}/${STEPS[0]}`}>
          {t('editor.list.edit')}
        </ButtonLink>
        <ButtonLink look="quiet" href={sheetPath(locale, set)}>
          {t('editor.list.sheet')}
        </ButtonLink>
        <Button look="quiet" onClick={onDelete}>
          {t('editor.list.delete')}
        </Button>
      </div>
    </div>
  );
}

/** The rule sets on this device. */
export function RuleSets(): ReactNode {
  const { t, locale } = useSpeaker();
  const entries = useStored(RULE_SETS);
  const [deleted, setDeleted] = useState<{ id: string; undo: () => void }>();
  const binned = binnedEntries(entries).filter(({ id }) => id !== deleted?.id);
  const asOf = (entry: SavedRuleSet): string => t('sheet.as-of', { date: versionOf(entry, entries, locale) });

  function show(entry: SavedRuleSet): ReactNode {
    const { id, set, deletedAt } = entry;
    if (deletedAt === undefined)
      return (
        <Saved
          key={id}
          entry={entry}
          version={asOf(entry)}
          onDelete={() => setDeleted({ id, undo: deleteRuleSet(id) })}
        />
      );
    if (id !== deleted?.id) return null;
    return (
      <p key={id} className={shared.undo} role="status">
        <span>
          {t('editor.list.deleted')} <strong>{set.name || t('editor.unnamed')}</strong> <small>{asOf(entry)}</small>
        </span>
        <Button autoFocus onClick={deleted.undo}>
          {t('editor.undo')}
        </Button>
      </p>
    );
  }

  return (
    <Panel title={t('editor.list.title')}>
      {entries.length === binned.length ? <Note>{t('editor.list.lead')}</Note> : entries.map(show)}
      <ImportButton>
        <ButtonLink href={pathOf(locale, 'rules', 'edit')}>{t('editor.list.new')}</ButtonLink>
      </ImportButton>
      {binned.length > 0 && (
        <Fold summary={t('editor.list.bin', { count: binned.length })}>
          {binned.map((entry) => (
            <p key={entry.id} className={shared.undo}>
              <span>
                {entry.set.name || t('editor.unnamed')} <small>{asOf(entry)}</small>
              </span>
              <Button onClick={() => restoreRuleSet(entry.id)}>{t('editor.list.restore')}</Button>
            </p>
          ))}
          <Note>{t('editor.list.bin-note', { days: DAYS_IN_BIN })}</Note>
        </Fold>
      )}
    </Panel>
  );
}

/** Where the active rules lead. */
export function ActiveLinks(): ReactNode {
  const { t, locale } = useSpeaker();
  return (
    <ButtonRow className={styles.fill}>
      <ButtonLink href={sheetPath(locale, useRuleSet())}>{t('editor.list.active-sheet')}</ButtonLink>
      <ButtonLink href={pathOf(locale, 'rules', 'compare')}>{t('editor.list.compare')}</ButtonLink>
      <ButtonLink href={pathOf(locale, 'tournament')} prefetch={false}>
        {t('editor.list.tournament')}
      </ButtonLink>
    </ButtonRow>
  );
}
