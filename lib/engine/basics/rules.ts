import { ALL_CARDS, DECK_SIZES, deckOf, firstRepeated, type Card, type DeckSize } from './cards';
import { refuse, refuseIf, type Contradiction, type Refusal } from './refusal';

export const WELI_PLACES = ['schell', 'trumpf'] as const;
export const ANNOUNCE_MODES = ['open', 'blind', 'ladinisch'] as const;
export const FOLLOW_WHEN = ['never', 'rechte-first-trick', 'rechte-led', 'trumpf-led'] as const;
export const FOLLOW_WHO = ['all', 'announcers'] as const;
export const KEEPABLE_ROLES = ['kritisch', 'guter', 'rechte'] as const;
export const BIDDING_FROM = ['announcement', 'first-card', 'first-trick'] as const;
export const BIDDING_WHO = ['anyone', 'on-turn'] as const;
export const GESPANNT_EFFECTS = ['none', 'fixed', 'hold-or-go'] as const;
export const DEUTEN_MODES = ['allowed', 'one-look', 'forbidden'] as const;

/** Every setting, each of the right type, but not yet checked against the others. */
export interface Settings {
  deck: DeckSize;
  /** Strongest first. */
  kritische: readonly Card[];
  weli: (typeof WELI_PLACES)[number];
  weliAsSchlag: boolean;
  guter: boolean;
  announce: (typeof ANNOUNCE_MODES)[number];
  target: number;
  follow: {
    when: (typeof FOLLOW_WHEN)[number];
    kritischRechte: boolean;
    who: (typeof FOLLOW_WHO)[number];
    mayKeep: readonly (typeof KEEPABLE_ROLES)[number][];
    linkeAllowed: boolean;
    endsAfterKritisch: boolean;
  };
  bidding: {
    from: (typeof BIDDING_FROM)[number];
    who: (typeof BIDDING_WHO)[number];
    max: 'none' | 'needed' | number;
    lastTrickLimit: boolean;
  };
  gespannt: {
    within: number;
    effect: (typeof GESPANNT_EFFECTS)[number];
    value: number;
    minLead: number;
    trailingMayBid: boolean;
    mayCounter: boolean;
  };
  schoenere: boolean;
  schlagwechsel: boolean;
  schlecken: boolean;
  maschine: boolean;
  streng: boolean;
  deuten: (typeof DEUTEN_MODES)[number];
  schneiderDouble: boolean;
}

type Group = 'follow' | 'bidding' | 'gespannt';

/** A setting as the house-rule file names it, such as `target` or `follow.when`. */
export type SettingKey =
  Exclude<keyof Settings, Group> | { [Name in Group]: `${Name}.${keyof Settings[Name] & string}` }[Group];

export type SettingValue = string | number | boolean | readonly string[];

export function settingOf(settings: Settings, key: SettingKey): SettingValue {
  const [outer, inner] = key.split('.') as [keyof Settings, string?];
  const value: unknown = settings[outer];
  return (inner ? (value as Record<string, unknown>)[inner] : value) as SettingValue;
}

/** One of `oneOf` or a whole number from `least` to `most`; or, with `listOf`, a list of up to `most` of those. */
export interface SettingRange {
  oneOf?: readonly (string | number | boolean)[];
  listOf?: readonly string[];
  least?: number;
  most?: number;
}

const FLAG = { oneOf: [true, false] } as const;

export const SETTING_RANGES = {
  deck: { oneOf: DECK_SIZES },
  kritische: { listOf: ALL_CARDS, most: 4 },
  weli: { oneOf: WELI_PLACES },
  weliAsSchlag: FLAG,
  guter: FLAG,
  announce: { oneOf: ANNOUNCE_MODES },
  target: { least: 5, most: 31 },
  'follow.when': { oneOf: FOLLOW_WHEN },
  'follow.kritischRechte': FLAG,
  'follow.who': { oneOf: FOLLOW_WHO },
  'follow.mayKeep': { listOf: KEEPABLE_ROLES },
  'follow.linkeAllowed': FLAG,
  'follow.endsAfterKritisch': FLAG,
  'bidding.from': { oneOf: BIDDING_FROM },
  'bidding.who': { oneOf: BIDDING_WHO },
  'bidding.max': { oneOf: ['none', 'needed'], least: 3, most: Infinity },
  'bidding.lastTrickLimit': FLAG,
  'gespannt.within': { least: 2, most: 4 },
  'gespannt.effect': { oneOf: GESPANNT_EFFECTS },
  'gespannt.value': { least: 3, most: 4 },
  'gespannt.minLead': { least: 0, most: Infinity },
  'gespannt.trailingMayBid': FLAG,
  'gespannt.mayCounter': FLAG,
  schoenere: FLAG,
  schlagwechsel: FLAG,
  schlecken: FLAG,
  maschine: FLAG,
  streng: FLAG,
  deuten: { oneOf: DEUTEN_MODES },
  schneiderDouble: FLAG,
} as const satisfies Record<SettingKey, SettingRange>;

export const SETTING_KEYS = Object.keys(SETTING_RANGES) as SettingKey[];

function isInRange(value: SettingValue, { oneOf = [], listOf, least, most = Infinity }: SettingRange): boolean {
  if (listOf) return Array.isArray(value) && value.length <= most && value.every((item) => listOf.includes(item));
  if (typeof value !== 'number' || least === undefined) return oneOf.some((each) => each === value);
  return Number.isInteger(value) && least <= value && value <= most;
}

/** Such as `none, needed, ≥ 3` or `≤ 4 × (HA, HK, …)`: no language, since the engine holds no text. */
function formatRange({ oneOf = [], listOf, least, most = Infinity }: SettingRange): string {
  if (listOf) return `${most < Infinity ? `≤ ${most} × ` : ''}(${listOf.join(', ')})`;
  return [...oneOf, ...(least === undefined ? [] : [most < Infinity ? `${least}–${most}` : `≥ ${least}`])].join(', ');
}

function whyOutOfRange(settings: Settings): Refusal | null {
  const key = SETTING_KEYS.find((each) => !isInRange(settingOf(settings, each), SETTING_RANGES[each]));
  if (!key) return null;
  const [text, range] = [String(settingOf(settings, key)), formatRange(SETTING_RANGES[key])];
  return { code: 'setting-out-of-range', key, text, range };
}

declare const checked: unique symbol;
/** Settings that passed `checkRules`. Plain data, so it can be stored or sent to a worker. */
export type Rules = Readonly<Settings> & { readonly [checked]: true };

export const isBlind = (settings: Settings): boolean => settings.announce !== 'open';

export function contradictionsOf(settings: Settings): Contradiction[] {
  const { deck, kritische, follow, bidding, gespannt } = settings;
  const found: Contradiction[] = kritische
    .filter((card) => !deckOf(deck).includes(card))
    .map((card) => ({ code: 'kritische-not-in-deck', card, deck }));
  const repeated = firstRepeated(kritische);
  if (repeated) found.push({ code: 'kritische-twice', card: repeated });
  if (isBlind(settings) && follow.when !== 'never' && follow.who === 'all')
    found.push({ code: 'blind-partners-bound' });
  if (gespannt.effect !== 'none' && typeof bidding.max === 'number' && bidding.max < gespannt.value) {
    found.push({ code: 'max-below-gespannt-value', max: bidding.max, value: gespannt.value });
  }
  return found;
}

export function checkRules(settings: Settings): Rules {
  refuseIf(whyOutOfRange(settings) ?? contradictionsOf(settings)[0] ?? null);
  return settings as Rules;
}

/** Refuses cards that cannot all lie on one table. */
export function checkCards(rules: Rules, cards: readonly Card[]): void {
  const stranger = cards.find((card) => !deckOf(rules.deck).includes(card));
  if (stranger) refuse({ code: 'card-not-in-deck', card: stranger, deck: rules.deck });
  const repeated = firstRepeated(cards);
  if (repeated) refuse({ code: 'card-twice', card: repeated });
}
