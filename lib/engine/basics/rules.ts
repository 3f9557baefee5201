import { hasPartners, playersAt, type Seat, type Seating } from './seats';
import { deckOf, firstRepeated, type Card } from './cards';
import { refuse, refuseIf, type Contradiction, type Refusal } from './refusal';
import { formatRange, isInRange } from './setting-range';
import { SETTINGS, SETTING_KEYS, settingOf, withDefaults, type Settings } from './settings';

function whyOutOfRange(settings: Settings): Refusal | null {
  const key = SETTING_KEYS.find((each) => !isInRange(settingOf(settings, each), SETTINGS[each]));
  if (!key) return null;
  const [text, range] = [String(settingOf(settings, key)), formatRange(SETTINGS[key])];
  return { code: 'setting-out-of-range', key, text, range };
}

declare const checked: unique symbol;
/** Settings that passed `checkRules`. Plain data, so it can be stored or sent to a worker. */
export type Rules = Readonly<Settings> & { readonly players?: 2; readonly [checked]: true };

/** How many can play a whole game in the engine. */
export const GAME_PLAYERS = [4, 2] as const;
export type GamePlayers = (typeof GAME_PLAYERS)[number];

const reseated = new WeakMap<Rules, Rules>();

/** The same settings for so many players. Four leave no mark in the record. */
export function seated(rules: Rules, players: GamePlayers = 4): Rules {
  if (playersAt(rules) === players) return rules;
  const other = reseated.get(rules) ?? ({ ...withDefaults(rules), ...(players === 2 && { players }) } as Rules);
  reseated.set(rules, other).set(other, rules);
  return other;
}

export function checkSeat(rules: Rules, seat: Seat): void {
  if (seat >= playersAt(rules)) refuse({ code: 'seat-empty', seat });
}

/** Two players have nobody to hide the announcement from. */
export const announceModeOf = (settings: Settings & Seating): Settings['announce'] =>
  hasPartners(settings) ? settings.announce : 'open';

export const isBlind = (settings: Settings & Seating): boolean => announceModeOf(settings) !== 'open';

/** Whether the Trumpf is chosen without knowing the Schlag. */
export const isShownTogether = (settings: Settings & Seating): boolean =>
  settings.shownTogether && announceModeOf(settings) === 'blind';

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
