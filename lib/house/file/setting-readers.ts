import {
  ANNOUNCE_MODES,
  BIDDING_FROM,
  BIDDING_WHO,
  DECK_SIZES,
  DEUTEN_MODES,
  FOLLOW_WHEN,
  FOLLOW_WHO,
  GESPANNT_EFFECTS,
  KEEPABLE_ROLES,
  WELI_PLACES,
} from '@/lib/engine';
import { PRESET_IDS } from '../settings/presets';
import type { RuleSet } from '../rule-set';
import type { SettingKey, SettingValue } from '../settings/with-setting';
import { kritischeOf } from './cards';
import { refuse, shown } from './problem';
import { fold, spellings } from './spelling';
import type { Entry } from './tree';
import { NO, NONE, between, flag, numberOr, oneOf, text, wholeNumber, word, wordsOf } from './values';

export const presetOf = oneOf(PRESET_IDS, {
  bayern: 'bayerisch bairisch Bavaria',
  tirol: 'Tyrol',
  suedtirol: 'Sudtirol South-Tyrol',
  'suedtirol-blind': 'Sudtirol-blind South-Tyrol-blind',
  ladinisch: 'Ladin',
});

function deck(entry: Entry): number {
  const size = DECK_SIZES.find((cards) => cards === wholeNumber(word(entry)));
  return size ?? refuse(entry, 'unknown-value', { text: shown(word(entry)), values: DECK_SIZES.join(', ') });
}

const role = oneOf(KEEPABLE_ROLES, {
  kritisch: 'Kritische Kritischen',
  guter: 'Gute Guten Guate',
  rechte: 'Rechter Rechten Hauptschlag Haube',
});

function roles(entry: Entry): string[] {
  const read = wordsOf(entry).flatMap((item) =>
    text(item)
      .split(/\s+/)
      .filter((part) => !/^(der|die|den|the)$/.test(fold(part)))
      .map((part) => role({ ...item, value: { kind: 'text', text: part } })),
  );
  return [...new Set(read)];
}

export const SETTING_READERS: Record<SettingKey, (entry: Entry, names: RuleSet['names']) => SettingValue> = {
  deck,
  kritische: kritischeOf,
  weli: oneOf(WELI_PLACES, { schell: 'Schelle Schellen', trumpf: 'trump' }),
  weliAsSchlag: flag,
  guter: flag,
  announce: oneOf(ANNOUNCE_MODES, { open: 'offen', ladinisch: 'Ladin' }),
  target: between(5, 31),
  'follow.when': oneOf(FOLLOW_WHEN, { never: `nie niemals ${NONE}`, 'rechte-first-trick': 'Trumpf-oder-Kritisch' }),
  'follow.kritischRechte': flag,
  'follow.who': oneOf(FOLLOW_WHO, { all: 'alle', announcers: 'Ansager' }),
  'follow.mayKeep': roles,
  'follow.linkeAllowed': flag,
  'follow.endsAfterKritisch': flag,
  'bidding.from': oneOf(BIDDING_FROM, {
    announcement: 'Ansage',
    'first-card': 'erste-Karte',
    'first-trick': 'erster-Stich',
  }),
  'bidding.who': oneOf(BIDDING_WHO, { anyone: 'jeder alle', 'on-turn': 'am-Zug' }),
  'bidding.max': numberOr(3, spellings(['none', 'needed'], { none: `unbegrenzt unlimited ${NONE}` })),
  'bidding.lastTrickLimit': flag,
  'gespannt.within': between(2, 4),
  'gespannt.effect': oneOf(GESPANNT_EFFECTS, { none: NONE, fixed: 'fest', 'hold-or-go': 'halten-oder-gehen' }),
  'gespannt.value': between(3, 4),
  'gespannt.minLead': numberOr(0),
  'gespannt.trailingMayBid': flag,
  'gespannt.mayCounter': flag,
  schoenere: flag,
  schlagwechsel: flag,
  schlecken: flag,
  maschine: flag,
  streng: flag,
  deuten: oneOf(DEUTEN_MODES, { allowed: 'erlaubt ja yes true', 'one-look': 'ein-Blick', forbidden: `verboten ${NO}` }),
  schneiderDouble: flag,
};
