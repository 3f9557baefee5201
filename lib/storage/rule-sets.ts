import * as z from 'zod/mini';
import { checkRules, contradictionsOf, type Settings } from '@/lib/engine';
import { sameRules } from '@/lib/house/presets';
import { NAME_KEYS, ruleSetSchema, type RuleSet } from '@/lib/house/rule-set';
import { settingsSchema } from '@/lib/house/schema';
import type { Format } from './store';
import { timeSchema } from './time';

const uncheckedSchema: z.ZodMiniType<Settings> = settingsSchema;
const draftSchema = z.extend(ruleSetSchema, { rules: uncheckedSchema });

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
export type RuleSetEntry = z.infer<typeof entrySchema>;
type Entries = RuleSetEntry[];

export const RULE_SETS: Format<Entries> = {
  key: 'watten.rule-sets',
  version: 1,
  schema: z.array(entrySchema),
  empty: [],
};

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
  clauses,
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
    ...(date && { date }),
  };
}

// Field by field, since the order of keys depends on where a record came from.
const wordsOf = (set: RuleSet): string =>
  JSON.stringify([
    set.name,
    set.base,
    set.decided.toSorted(),
    set.penalties?.map(({ offence, points, mode, then }) => [offence, points, mode, then]),
    set.signals.map(({ sign, means }) => [sign, means]),
    NAME_KEYS.map((key) => set.names[key]),
    set.clauses.map(({ text, replaces }) => [text, replaces]),
  ]);

/** The date is no rule, so it does not count. */
export const sameRuleSet = (a: RuleSet, b: RuleSet): boolean =>
  sameRules(a.rules, b.rules) && wordsOf(a) === wordsOf(b);

export const keptEntries = (entries: Entries): Entries => entries.filter(({ deletedAt }) => deletedAt === undefined);

export const binnedEntries = (entries: Entries): Entries => entries.filter(({ deletedAt }) => deletedAt !== undefined);

const withoutExpired = (entries: Entries, now: number): Entries =>
  entries.filter(({ deletedAt = now }) => now - deletedAt < DAYS_IN_BIN * DAY);

const changing = (entries: Entries, id: string, change: (entry: RuleSetEntry) => RuleSetEntry): Entries =>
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
