import * as z from 'zod/mini';
import { checkRules, contradictionsOf } from '@/lib/engine';
import { dayOf, formatTime, longDate } from '@/lib/house/dates';
import { sameRules } from '@/lib/house/settings/presets';
import { ruleSetSchema, wordsOf, type RuleSet } from '@/lib/house/rule-set';
import { NAME_KEYS } from '@/lib/language/name-keys';
import { settingsSchema } from '@/lib/storage/rules-schema';
import type { Locale } from '@/lib/language';
import { firstFormat } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';

const draftSchema = z.extend(ruleSetSchema, { rules: settingsSchema });

const entrySchema = z.object({
  id: z.string(),
  updatedAt: timeSchema,
  /** What the editor shows: its settings may contradict each other, and its rows may be blank. */
  draft: draftSchema,
  /** The last state of the draft that could be played. */
  set: ruleSetSchema,
  /** A deleted entry stays for a while, so that deleting can be undone. */
  deletedAt: z.optional(timeSchema),
});

export type Draft = z.infer<typeof draftSchema>;
export type SavedRuleSet = z.infer<typeof entrySchema>;
type Entries = SavedRuleSet[];

export const RULE_SETS = firstFormat('watten.rule-sets', z.array(entrySchema), []);

export const DAYS_IN_BIN = 30;
const DAY = 24 * 60 * 60 * 1000;

/** The draft without its blank rows, or null while it contradicts itself. */
export function setOfDraft({
  name,
  base,
  rules,
  decided,
  penalties,
  signals,
  names,
  dialect,
  clauses,
  pattern,
  tournament,
  date,
}: Draft): RuleSet | null {
  if (contradictionsOf(rules).length > 0) return null;
  return {
    name: name.trim(),
    base,
    rules: checkRules(rules),
    decided,
    penalties: penalties?.map((row) => ({ ...row, offence: row.offence.trim() })).filter((row) => row.offence) ?? null,
    signals: signals
      .map(({ sign, means }) => ({ sign: sign.trim(), means: means.trim() }))
      .filter(({ sign, means }) => sign && means),
    names: Object.fromEntries(NAME_KEYS.map((key) => [key, names[key]?.trim()]).filter(([, word]) => word)),
    clauses: clauses.map((clause) => ({ ...clause, text: clause.text.trim() })).filter(({ text }) => text),
    ...(dialect && { dialect }),
    ...(pattern && { pattern }),
    ...(tournament && { tournament }),
    ...(date && { date }),
  };
}

/** The date is no rule, so it does not count. */
export const sameRuleSet = (a: RuleSet, b: RuleSet): boolean =>
  sameRules(a.rules, b.rules) && wordsOf(a) === wordsOf(b);

export const keptEntries = (entries: Entries): Entries => entries.filter(({ deletedAt }) => deletedAt === undefined);

export const binnedEntries = (entries: Entries): Entries => entries.filter(({ deletedAt }) => deletedAt !== undefined);

/** The first release saved a set without a date as it came. */
export const dateOfEntry = ({ set, updatedAt }: SavedRuleSet): string => set.date ?? dayOf(updatedAt);

const sameName = (a: RuleSet, b: RuleSet): boolean => a.name.trim().toLowerCase() === b.name.trim().toLowerCase();

/** A version's date; where another has the same name and date, also when this one was saved. */
export function versionOf(entry: SavedRuleSet, entries: Entries, locale: Locale): string {
  const date = dateOfEntry(entry);
  const hasTwin = entries.some(
    (other) => other.id !== entry.id && sameName(other.set, entry.set) && dateOfEntry(other) === date,
  );
  if (!hasTwin) return longDate(date, locale);
  const saved = formatTime(entry.updatedAt, locale, { dateStyle: 'short', timeStyle: 'medium' });
  return dayOf(entry.updatedAt) === date ? saved : `${longDate(date, locale)} (${saved})`;
}

export const equalEntry = (entries: Entries, set: RuleSet): SavedRuleSet | undefined =>
  keptEntries(entries).find((entry) => sameRuleSet(entry.set, set));

/** The version that a set which is new here would replace: of those with its name the active one, else the latest. */
export function namesakeOf(entries: Entries, set: RuleSet, activeId: string | null): SavedRuleSet | undefined {
  if (equalEntry(entries, set)) return undefined;
  const namesakes = keptEntries(entries).filter((entry) => sameName(entry.set, set));
  const latestFirst = namesakes.toSorted((a, b) => dateOfEntry(b).localeCompare(dateOfEntry(a)));
  return namesakes.find(({ id }) => id === activeId) ?? latestFirst.at(0);
}

const withoutExpired = (entries: Entries, now: number): Entries =>
  entries.filter(({ deletedAt = now }) => now - deletedAt < DAYS_IN_BIN * DAY);

const changing = (entries: Entries, id: string, change: (entry: SavedRuleSet) => SavedRuleSet): Entries =>
  entries.map((entry) => (entry.id === id ? change(entry) : entry));

export function addEntry(entries: Entries, id: string, given: RuleSet, now: number): Entries {
  // Parsing drops what the active copy carries beyond a rule set.
  const set = ruleSetSchema.parse(given);
  return [{ id, updatedAt: now, draft: set, set }, ...withoutExpired(entries, now)];
}

export const editEntry = (entries: Entries, id: string, change: (draft: Draft) => Draft, now: number): Entries =>
  changing(entries, id, (entry) => {
    const draft = change(entry.draft);
    return { ...entry, updatedAt: now, draft, set: setOfDraft(draft) ?? entry.set };
  });

export const deleteEntry = (entries: Entries, id: string, now: number): Entries =>
  changing(withoutExpired(entries, now), id, (entry) => ({ ...entry, deletedAt: now }));

export const restoreEntry = (entries: Entries, id: string): Entries =>
  changing(entries, id, (entry) => ({ ...entry, deletedAt: undefined }));
