import CRC32 from 'crc-32';
import { wordsOf, type RuleSet } from '../rule-set';
import { settingOf } from '../settings/with-setting';

/** Ties an export's date to what the club had decided on that day, so that an edit by hand shows. */
export function sealOf(set: RuleSet): string {
  const values = set.decided.toSorted().map((key) => settingOf(set.rules, key));
  return `${set.date}/${(CRC32.str(wordsOf(set) + values.join(' ')) >>> 0).toString(16)}`;
}
