import { withBase } from '@/app/_platform/browser/paths';
import { clausesOf } from '@/lib/house/clauses';
import type { RuleSet } from '@/lib/house/rule-set';
import type { Speaker } from '@/lib/language';
import { SHORTENED, pathLink } from './sheet-link';

/** What fits QR version 27. Printed 54 mm wide with its margin, each module is still 0.4 mm. */
export const LONGEST_QR_TEXT = 1465;
/** Version 20, for which 44 mm are enough. */
export const LONGEST_SMALL_QR_TEXT = 858;
const LONGEST_SHORT_NAME = 60;
const MOST_NUMBERS_LISTED = 6;

export interface QrLink {
  /** Null where not even the bare rows fit. */
  address: string | null;
  /** What the code lacks, in words. */
  lacks: string[];
}

const rowTextsOf = ({ penalties, signals, names }: RuleSet): Record<'penalties' | 'signals' | 'names', string[]> => ({
  penalties: penalties?.map(({ offence }) => offence) ?? [],
  signals: signals.flatMap(({ sign, means }) => [sign, means]),
  names: Object.values(names),
});

/**
 * Each row keeps its place and says that its text is elsewhere. So no number shifts, no replaced sentence
 * comes back, and the note survives adopting and sharing these rules.
 */
function without(set: RuleSet, left: Set<string>, standIn: string): RuleSet {
  const kept = (text: string): string => (left.has(text) ? standIn : text);
  return {
    ...set,
    penalties: set.penalties && set.penalties.map((row) => ({ ...row, offence: kept(row.offence) })),
    signals: set.signals.map(({ sign, means }) => ({ sign: kept(sign), means: kept(means) })),
    names: Object.fromEntries(Object.entries(set.names).filter(([, name]) => !left.has(name))),
    clauses: set.clauses.map((clause) => ({ ...clause, text: kept(clause.text) })),
  };
}

function lacksOf(set: RuleSet, left: Set<string>, { t }: Speaker): string[] {
  const numbers = clausesOf(set).flatMap(({ text, number }) => (left.has(text) ? `§\u00a0${number}` : []));
  const rows = rowTextsOf(set);
  return [
    ...(numbers.length > MOST_NUMBERS_LISTED ? [t('sheet.lacks.clauses', { count: numbers.length })] : numbers),
    ...(['penalties', 'signals', 'names'] as const)
      .filter((kind) => rows[kind].some((text) => left.has(text)))
      .map((kind) => t(`sheet.lacks.${kind}`)),
  ];
}

/** The fullest link to the path that still makes a code that scans: the longest texts go first, and no more than must. */
export function qrLinkOf(origin: string, set: RuleSet, speaker: Speaker, home?: string): QrLink {
  const { t, locale } = speaker;
  const addressOf = (held: RuleSet): string => origin + withBase(pathLink(held, locale, home));
  const whole = addressOf(set);
  if (whole.length <= LONGEST_QR_TEXT) return { address: whole, lacks: [] };

  const letters = [...set.name];
  const name = letters.length > LONGEST_SHORT_NAME ? `${letters.slice(0, LONGEST_SHORT_NAME).join('')}…` : set.name;
  // A clause that is not in force is on no sheet either.
  const printed = { ...set, name, clauses: clausesOf(set).map(({ text, replaces }) => ({ text, replaces })) };
  const texts = [...printed.clauses.map(({ text }) => text), ...Object.values(rowTextsOf(set)).flat()];
  const longestFirst = [...new Set(texts.toReversed())].toSorted((a, b) => b.length - a.length);
  const leftOut = (count: number): Set<string> => new Set(longestFirst.slice(0, count));
  const addressWithout = (count: number): string => addressOf(without(printed, leftOut(count), t('sheet.short.text')));
  const fits = (count: number): boolean => addressWithout(count).length + SHORTENED.length <= LONGEST_QR_TEXT;

  let [tooFew, enough] = [-1, longestFirst.length];
  if (!fits(enough)) return { address: null, lacks: [] };
  while (enough - tooFew > 1) {
    const count = Math.floor((tooFew + enough) / 2);
    if (fits(count)) enough = count;
    else tooFew = count;
  }
  const lacks = [...lacksOf(set, leftOut(enough), speaker), ...(name === set.name ? [] : [t('sheet.lacks.name')])];
  return { address: addressWithout(enough) + (lacks.length > 0 ? SHORTENED : ''), lacks };
}
