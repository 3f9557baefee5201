import { activateRuleSet } from '@/app/_platform/rules/rule-sets';
import { pathOf } from '@/app/_platform/browser/paths';
import { patchStored, storeOf } from '@/app/_platform/storage/useStored';
import { today } from '@/lib/house/dates';
import { RULES_LINK, ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { ACTIVE_RULES, choosePreset } from '@/lib/house/stores/active-rules';
import { EDITING, type EditingState } from '@/lib/house/stores/editing';
import { writeLink } from '@/lib/storage/link';
import { RULE_SETS, deleteEntry, editEntry, restoreEntry, type Draft } from '@/lib/house/stores/rule-sets';
import type { Locale } from '@/lib/language';

export type Edit = (change: (draft: Draft) => Draft) => void;

/** What every part of the editor works on. */
export interface Editing {
  draft: Draft;
  edit: Edit;
}

export const keepInTab = (part: Partial<EditingState>): void => patchStored(EDITING, part);

const isActive = (id: string): boolean => storeOf(ACTIVE_RULES).read().id === id;

export function editRuleSet(id: string, change: (draft: Draft) => Draft): void {
  storeOf(RULE_SETS).update((entries) =>
    editEntry(entries, id, (draft) => ({ ...change(draft), date: today() }), Date.now()),
  );
  if (isActive(id)) activateRuleSet(id);
}

export function restoreRuleSet(id: string): void {
  storeOf(RULE_SETS).update((entries) => restoreEntry(entries, id));
}

/** Deleting the active set falls back to its preset. Returns what undoes both. */
export function deleteRuleSet(id: string): () => void {
  const wasActive = isActive(id);
  storeOf(RULE_SETS).update((entries) => deleteEntry(entries, id, Date.now()));
  if (wasActive) storeOf(ACTIVE_RULES).update(({ base }) => choosePreset(base));
  return () => {
    restoreRuleSet(id);
    if (wasActive) activateRuleSet(id);
  };
}

/** Parsing keeps the active copy's id out of the link. */
export const sheetPath = (locale: Locale, set: RuleSet): string =>
  `${pathOf(locale, 'rules', 'sheet')}#${writeLink(RULES_LINK, ruleSetSchema.parse(set))}`;
