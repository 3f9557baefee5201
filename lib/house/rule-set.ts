import * as z from 'zod/mini';
import { DEFAULT_PENALTY, PENALTY_MODES, PENALTY_SEQUELS, SETTING_KEYS } from '@/lib/engine';
import { NAME_KEYS } from '@/lib/language/name-keys';
import type { LinkFormat } from '@/lib/storage/link';
import { PATTERNS } from '@/lib/storage/patterns';
import { PRESETS, PRESET_IDS, type PresetId } from './settings/presets';
import { rangeSchema, houseRulesSchema } from '@/lib/storage/rules-schema';
import { dialectOf } from './names';
import { printable } from './text';
import { MODE_KEYS, modeSchema } from './tournament-mode';

const text = z.string().check(z.overwrite(printable));

/** `stake` is what the game is worth at that moment. */
export const PENALTY_POINTS = { least: 0, oneOf: ['stake'] };

const penaltySchema = z.object({
  offence: text,
  points: rangeSchema<number | 'stake'>(PENALTY_POINTS),
  mode: z.enum(PENALTY_MODES),
  then: z.enum(PENALTY_SEQUELS),
  /** The offence as it stood there, if the row began as a default penalty. */
  usual: z.optional(text),
});
const signalSchema = z.object({ sign: text, means: text });
/** One that `replaces` a setting stands in for that setting's sentence. */
const clauseSchema = z.object({ text, replaces: z.optional(z.enum(SETTING_KEYS)) });
export const ROW_SCHEMAS = [penaltySchema, signalSchema, clauseSchema] as const;

export const ruleSetSchema = z.object({
  /** Empty for a plain preset. */
  name: text,
  base: z.enum(PRESET_IDS),
  /** Every setting's value, so that correcting a preset changes no club's rules. */
  rules: houseRulesSchema,
  /** The settings that the club named; the others are shown as taken from the preset. */
  decided: z.array(z.enum(SETTING_KEYS)),
  /** Null for the default: a misdeal and looking early, 2 each, credited. */
  penalties: z.nullable(z.array(penaltySchema)),
  signals: z.array(signalSchema),
  /** As the club wrote them; a noun may carry its article. */
  names: z.partialRecord(z.enum(NAME_KEYS), text),
  /** Whether the region's words lie under `names`. Sets from before there were any lack it, and so keep their words. */
  dialect: z.optional(z.boolean()),
  clauses: z.array(clauseSchema),
  /** Only where the club names its cards; `patternOf` knows the region's. */
  pattern: z.optional(z.enum(PATTERNS)),
  /** Only where the club holds a Preiswatten. */
  tournament: z.optional(modeSchema),
  /** The day of the last change, such as 2026-12-24. */
  date: z.optional(z.iso.date()),
});

/** A table's rules, with all that its sheet holds beyond card logic. */
export type RuleSet = z.infer<typeof ruleSetSchema>;
export type HousePenalty = z.infer<typeof penaltySchema>;

/** A default penalty that the club has left as it was is not its decision. */
export const isUsual = ({ offence, usual, points, mode, then }: HousePenalty): boolean =>
  offence === usual &&
  points === DEFAULT_PENALTY.points &&
  mode === DEFAULT_PENALTY.mode &&
  then === DEFAULT_PENALTY.then;

/** All but the rules and the date. Field by field, since the order of keys depends on where a record came from. */
export const wordsOf = (set: RuleSet): string =>
  JSON.stringify([
    set.name,
    set.base,
    set.decided.toSorted(),
    set.penalties?.map((row) => [row.offence, row.points, row.mode, row.then, isUsual(row)]),
    set.signals.map(({ sign, means }) => [sign, means]),
    NAME_KEYS.map((key) => set.names[key]),
    set.clauses.map(({ text, replaces }) => [text, replaces]),
    // Left out where they say nothing new, so that the seal of an older export still holds.
    ...(set.pattern ? [set.pattern] : []),
    ...(dialectOf(set) === 'standard' ? [] : [dialectOf(set)]),
    ...(set.tournament ? [MODE_KEYS.map((key) => set.tournament?.[key])] : []),
  ]);

/** Far more than any sheet has. A link could otherwise hold 20,000 rows, or a heading that takes a minute to lay out. */
export const LIMITS = { rows: 500, letters: 1000 };

/** Only a clause may be of any length. */
export function isOversized({ name, penalties, signals, names, clauses }: RuleSet): boolean {
  const offences = penalties?.map(({ offence }) => offence) ?? [];
  const labels = [name, ...offences, ...signals.flatMap(({ sign, means }) => [sign, means]), ...Object.values(names)];
  return (
    offences.length + signals.length + clauses.length > LIMITS.rows ||
    labels.some(({ length }) => length > LIMITS.letters)
  );
}

export const RULES_LINK: LinkFormat<RuleSet> = { version: 1, schema: ruleSetSchema, isTooLarge: isOversized };

const plainSet = (base: PresetId): RuleSet => ({
  name: '',
  base,
  rules: PRESETS[base],
  decided: [],
  penalties: null,
  signals: [],
  names: {},
  dialect: true,
  clauses: [],
});

export const PRESET_SETS = Object.fromEntries(PRESET_IDS.map((id) => [id, plainSet(id)])) as Record<PresetId, RuleSet>;
