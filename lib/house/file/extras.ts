import * as z from 'zod/mini';
import { DEFAULT_PENALTY, PENALTY_MODES, PENALTY_SEQUELS } from '@/lib/engine';
import { type HousePenalty, type RuleSet } from '../rule-set';
import { NAME_KEYS } from '@/lib/language/name-keys';
import { SETTING_KEYS, type SettingKey } from '../settings/with-setting';
import { readEach, refuse, shown } from './problem';
import { fold, nearest, spellings } from './spelling';
import type { Entry } from './tree';
import { fieldsOf, itemsOf, numberOr, oneOf, ownText, saysNone, word } from './values';

const SETTINGS = spellings(SETTING_KEYS);

const missing = (entry: Entry, field: string): never => refuse(entry, 'missing', { field });
/** With no default to fall back on, a heading with nothing under it can only mean "none". */
const optionalItems = (entry: Entry): Entry[] => (entry.value.kind === 'empty' ? [] : itemsOf(entry));

const PENALTY_FIELDS = {
  offence: ownText,
  points: numberOr(0, spellings(['stake'] as const, { stake: 'Spielwert Einsatz' })),
  mode: oneOf(PENALTY_MODES, { credit: 'gutschreiben Gutschrift', deduct: 'abziehen Abzug' }),
  then: oneOf(PENALTY_SEQUELS, {
    redeal: 'neu-geben',
    'next-dealer': 'nächster-Geber',
    continue: 'weiter weiterspielen',
  }),
  usual: ownText,
};

export const penaltiesOf = (entry: Entry): HousePenalty[] =>
  readEach(itemsOf(entry), (item) => {
    const { offence, points, mode, then, usual } = fieldsOf(item, PENALTY_FIELDS, { offence: 'offense' });
    return {
      offence: offence ?? missing(item, 'offence'),
      points: points ?? missing(item, 'points'),
      mode: mode ?? DEFAULT_PENALTY.mode,
      then: then ?? DEFAULT_PENALTY.then,
      ...(usual !== undefined && { usual }),
    };
  });

export const signalsOf = (entry: Entry): RuleSet['signals'] =>
  readEach(optionalItems(entry), (item) => {
    const { sign, means } = fieldsOf(item, { sign: ownText, means: ownText });
    return { sign: sign ?? missing(item, 'sign'), means: means ?? missing(item, 'means') };
  });

const NAME_FIELDS = Object.fromEntries(NAME_KEYS.map((key) => [key, ownText]));

export const namesOf = (entry: Entry): RuleSet['names'] =>
  entry.value.kind === 'empty' || saysNone(entry) || (entry.value.kind === 'list' && entry.value.items.length === 0)
    ? {}
    : fieldsOf(entry, NAME_FIELDS, { schell: 'Schellen', linke: 'Linken', guter: 'Gute' });

function replaces(entry: Entry): SettingKey {
  const written = word(entry);
  const inGroup = SETTING_KEYS.find((key) => key.split('.').map(fold).includes(fold(written)));
  return (
    SETTINGS.get(fold(written)) ??
    refuse(entry, 'no-setting', { text: shown(written) }, inGroup ?? nearest(written, SETTINGS))
  );
}

export const clausesOf = (entry: Entry): RuleSet['clauses'] =>
  readEach(
    optionalItems(entry).filter(({ value }) => value.kind !== 'empty'),
    (item) => {
      if (item.value.kind !== 'map') return { text: ownText(item) };
      const clause = fieldsOf(item, { text: ownText, replaces });
      return { ...clause, text: clause.text ?? missing(item, 'text') };
    },
  );

/** 2026-12-24 or 24.12.2026. With slashes nobody knows which is the month. */
export function dateOf(entry: Entry): string {
  const written = word(entry);
  const [, day, month, year] = /^(\d\d?)\. ?(\d\d?)\. ?(\d{4})$/.exec(written) ?? [];
  const date = year ? `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : written.replace(/[T ]00:00.*/, '');
  return z.iso.date().safeParse(date).success ? date : refuse(entry, 'not-date', { text: shown(written) });
}
