import { deckOf, firstRepeated, type Card, type DeckSize } from './cards';
import { refuse, refuseIf, type Contradiction } from './refusal';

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
  refuseIf(contradictionsOf(settings)[0] ?? null);
  return settings as Rules;
}

/** Refuses cards that cannot all lie on one table. */
export function checkCards(rules: Rules, cards: readonly Card[]): void {
  const stranger = cards.find((card) => !deckOf(rules.deck).includes(card));
  if (stranger) refuse({ code: 'card-not-in-deck', card: stranger, deck: rules.deck });
  const repeated = firstRepeated(cards);
  if (repeated) refuse({ code: 'card-twice', card: repeated });
}
