import { line, type Line } from '@/lib/language';
import { clausesOf } from './clauses';
import type { RuleSet } from './rule-set';
import { settingLine } from './settings/sentences';

/** The clauses that the coach and the practice table cannot play by, a note for each that replaces a setting. */
export function unplayedNotes(set: RuleSet): Line[][] {
  const clauses = clausesOf(set);
  const numbers = clauses.flatMap(({ replaces, number }) => (replaces ? [] : String(number)));
  return [
    ...clauses.flatMap(({ replaces, number }) =>
      replaces ? [[line('setting.unplayed.replacing', { number }), settingLine(set.rules, replaces)]] : [],
    ),
    ...(numbers.length > 0 ? [[line('setting.unplayed.added', { numbers, count: numbers.length })]] : []),
  ];
}
