import type { Seating } from './seats';
import { ALL_CARDS, DECK_SIZES } from './cards';
import { amount, choice, list, yesOrNo, type SettingValue } from './setting-range';

/** Every setting's values and its default. A dot puts it into a group. A new one goes at the end. */
export const SETTINGS = {
  deck: choice(DECK_SIZES, 33),
  /** Strongest first. */
  kritische: list(ALL_CARDS, ['HK', 'S7', 'E7'], 4),
  weli: choice(['schell', 'trumpf'], 'schell'),
  weliAsSchlag: yesOrNo(true),
  guter: yesOrNo(false),
  announce: choice(['open', 'blind', 'ladinisch'], 'open'),
  target: amount({ least: 5, most: 31 }, 11),
  'follow.when': choice(['never', 'rechte-first-trick', 'rechte-led', 'trumpf-led'], 'never'),
  'follow.kritischRechte': yesOrNo(false),
  'follow.who': choice(['all', 'announcers'], 'all'),
  'follow.mayKeep': list(['kritisch', 'guter', 'rechte'], []),
  'follow.linkeAllowed': choice([true, 'if-winning', false], false),
  'follow.endsAfterKritisch': yesOrNo(true),
  'bidding.from': choice(['announcement', 'first-card', 'first-trick'], 'announcement'),
  'bidding.who': choice(['anyone', 'on-turn'], 'anyone'),
  'bidding.max': amount({ oneOf: ['none', 'needed'], least: 3, most: Infinity }, 'none'),
  'bidding.lastTrickLimit': choice([false, true, 'strict', 'challenge'], false),
  'gespannt.within': amount({ least: 2, most: 4 }, 2),
  'gespannt.effect': choice(['none', 'fixed', 'hold-or-go'], 'fixed'),
  'gespannt.value': amount({ least: 3, most: 4 }, 3),
  'gespannt.minLead': amount({ least: 0, most: Infinity }, 0),
  'gespannt.trailingMayBid': yesOrNo(false),
  'gespannt.mayCounter': yesOrNo(false),
  schoenere: choice([true, 'all', false], false),
  schlagwechsel: yesOrNo(false),
  schlecken: yesOrNo(false),
  maschine: yesOrNo(false),
  streng: yesOrNo(true),
  deuten: choice(['allowed', 'one-look', 'forbidden'], 'allowed'),
  schneiderDouble: yesOrNo(false),
  'gespannt.smallLeadValue': amount({ least: 2, most: 3 }, 2),
  'gespannt.goPays': amount({ least: 2, most: 3 }, 2),
  'follow.guterCalls': yesOrNo(true),
  zruckschneider: amount({ least: 1, most: 4 }, 1),
  'bidding.limitEveryRaise': yesOrNo(false),
  'bidding.jumpToFour': amount({ oneOf: ['none'], least: 1, most: Infinity }, 'none'),
  'bidding.answers': choice(['either', 'announcer'], 'either'),
  shownTogether: yesOrNo(false),
  'cut.most': amount({ least: 1, most: 3 }, 3),
  'cut.optional': yesOrNo(false),
  'cut.shown': choice(['cards', 'count'], 'cards'),
  stockLook: choice(['none', 'cutter', 'announcers', 'open'], 'none'),
  talk: list(['strength', 'schadder', 'can-you'], []),
};

/** A setting as the house-rule file names it, such as `target` or `follow.when`. */
export type SettingKey = keyof typeof SETTINGS;
export type ValueOfSetting<Key extends SettingKey> = (typeof SETTINGS)[Key]['default'];

export const SETTING_KEYS = Object.keys(SETTINGS) as SettingKey[];

type Outer<Key> = Key extends `${infer Group}.${string}` ? Group : Key;
type Members<Group extends string> = {
  [Key in SettingKey as Key extends `${Group}.${infer Inner}` ? Inner : never]: ValueOfSetting<Key>;
};

/** Every setting, each of the right type, but not yet checked against the others. */
export type Settings = { [Name in Outer<SettingKey>]: Name extends SettingKey ? ValueOfSetting<Name> : Members<Name> };

export function settingOf(settings: Settings, key: SettingKey): SettingValue {
  const [outer, inner] = key.split('.') as [keyof Settings, string?];
  const value: unknown = settings[outer];
  return (inner ? (value as Record<string, unknown> | undefined)?.[inner] : value) as SettingValue;
}

/** The result is unchecked: it may contradict itself. */
export function withSetting(settings: Settings, key: SettingKey, value: SettingValue): Settings {
  const [outer, inner] = key.split('.') as [keyof Settings, string?];
  return { ...settings, [outer]: inner ? { ...(settings[outer] as object), [inner]: value } : value };
}

const settingsFrom = (keys: SettingKey[], given: object): Settings =>
  keys.reduce(
    (settings, key) => withSetting(settings, key, settingOf(given as Settings, key) ?? SETTINGS[key].default),
    {} as Settings,
  );

/** Whatever is left out takes its default. The keys come out in one order, however they went in. */
export const withDefaults = (given: object): Settings => settingsFrom(SETTING_KEYS, given);

const LAST_ALWAYS_NAMED = SETTING_KEYS.indexOf('schneiderDouble');

/** For ids. A later setting counts only where it is not at its default, so adding one changes no id. */
export function identityOf(settings: Settings & Seating): object {
  const isChanged = (key: SettingKey): boolean => String(settingOf(settings, key)) !== String(SETTINGS[key].default);
  const named = SETTING_KEYS.filter((key, index) => index <= LAST_ALWAYS_NAMED || isChanged(key));
  return { ...settingsFrom(named, settings), ...(settings.players && { players: settings.players }) };
}
