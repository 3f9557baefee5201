import { SETTING_KEYS } from '../settings/with-setting';
import { readEach, refuse } from './problem';
import { fold, nearest, spellings } from './spelling';
import type { Entry } from './tree';
import { claim, entriesOf } from './values';

const OTHER_KEYS = ['format', 'name', 'base', 'date', 'penalties', 'signals', 'names', 'clauses', 'inherited', 'seal'];
const GROUPS = [...new Set(SETTING_KEYS.filter((key) => key.includes('.')).map((key) => key.split('.')[0]))];
const ALL_KEYS = [...OTHER_KEYS, ...GROUPS, ...SETTING_KEYS];

const KEYS = spellings(ALL_KEYS, { schoenere: 'schonere' });

/** Not accepted, but enough to tell what was meant: German words, and a group's key that lost its indentation. */
const HINTS = new Map([
  ...SETTING_KEYS.map((key): [string, string] => [fold(key.replace(/.*\./, '')), key]),
  ...spellings(ALL_KEYS, {
    format: 'version',
    name: 'Verein Titel club',
    base: 'Basis Vorlage Region preset',
    date: 'Datum Stand',
    deck: 'Karten Blatt cards',
    target: 'Ziel Punkte points',
    announce: 'Ansage',
    follow: 'zugeben',
    bidding: 'ausschaffen bieten',
    gespannt: 'gestrichen',
    penalties: 'Strafen',
    signals: 'Zeichen signs',
    names: 'Namen',
    clauses: 'Regeln Klauseln rules',
  }),
]);

const keysIn = (group: string): string[] =>
  SETTING_KEYS.filter((key) => key.startsWith(`${group}.`)).map((key) => key.slice(group.length + 1));

/** Hands each entry to `read` under its proper key. `gespannt.within` may be nested or written with its dot. */
export function readKeys(entries: Entry[], read: (entry: Entry) => void): Map<string, Entry> {
  const seen = new Map<string, Entry>();
  function visit(entry: Entry, group?: string): void {
    const written = group ? `${group}.${entry.key}` : entry.key;
    const key = fold(entry.key) && KEYS.get(fold(written));
    if (!key && group) {
      const outside = KEYS.get(fold(entry.key));
      if (outside) refuse({ ...entry, key: written }, 'not-in-group', { group });
      const keys = keysIn(group);
      refuse(
        { ...entry, key: written },
        'unknown-field',
        { keys: keys.join(', ') },
        nearest(entry.key, spellings(keys)),
      );
    }
    if (!key) refuse(entry, 'unknown-key', undefined, nearest(written, HINTS));
    const named = { ...entry, key };
    claim(seen, named);
    if (GROUPS.includes(key)) readEach(entriesOf(named, keysIn(key)), (inner) => visit(inner, key));
    else read(named);
  }
  readEach(entries, (entry) => visit(entry));
  return seen;
}
