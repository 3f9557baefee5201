import {
  HIGH_TRUMP_RANKS,
  WELI,
  cardsSignalled,
  isSmallTrump,
  rankOf,
  type Card,
  type Ranking,
  type Rules,
  type Signs,
} from '@/lib/engine';
import { LOCALES } from '@/lib/language/locale';
import { tokenWriter } from '@/lib/language/tokens';
import { nicknameOf } from '@/lib/language/reasons';
import { GESTURES, gestureIn, wordsIn, type Gesture } from './gestures';
import type { RuleSet } from '@/lib/house/rule-set';

const TRUMP_KINDS = [...HIGH_TRUMP_RANKS, 'small'] as const;
type TrumpKind = (typeof TRUMP_KINDS)[number];

/** What a sign stands for: one of the Kritische, a role, or a kind of ordinary trump. */
export type Meaning = Card | 'guter' | 'rechte' | 'linke' | `trumpf-${TrumpKind}`;

export const trumpKindOf = (means: Meaning): TrumpKind | undefined =>
  TRUMP_KINDS.find((kind) => means === `trumpf-${kind}`);

/** The part of a rule set that words its signs. */
export type ClubSigns = Pick<RuleSet, 'signals' | 'names'>;
export const NO_CLUB_SIGNS: ClubSigns = { signals: [], names: {} };

export interface Sign {
  means: Meaning;
  /** Null for a club's sign that the figure cannot act out. */
  gesture: Gesture | null;
  /** The club's own words for it. */
  text?: string;
  /** `ours` fills a gap, and must not be presented as tradition. */
  origin: 'club' | 'common' | 'ours';
}

const COMMON: Partial<Record<Meaning, Gesture>> = {
  HK: 'kiss',
  S7: 'wink-right',
  E7: 'wink-left',
  rechte: 'shoulder-right',
  linke: 'shoulder-left',
  'trumpf-A': 'fist',
  'trumpf-K': 'thumb',
  'trumpf-O': 'index',
  'trumpf-U': 'middle',
  'trumpf-small': 'little',
};
const SPARE: readonly Gesture[] = ['tongue', 'cheeks', 'nose', 'brows'];

/** Regional words that a club may use without listing them under `names`. */
const SYNONYMS: Partial<Record<Meaning, string[]>> = {
  HK: ['max'],
  S7: ['belle'],
  E7: ['soacher', 'bisi'],
  guter: ['guate', 'guater'],
  rechte: ['rechter', 'hauptschlag', 'haube'],
  linke: ['linker', 'linken', 'schlag', 'schläge', 'blinde', 'blinder'],
  'trumpf-A': ['trumpf ass', 'trumpfass', 'trump ace'],
  'trumpf-small': ['kleiner trumpf', 'kleinen trumpf', 'kleine trümpfe', 'small trump', 'small trumps', 'low trump'],
};
const FILLER = /^(de[mnr]|die|das|ein|einen?|je|jede[nr]?|pro|für|ich|hab|habe|the|an?|one|each|i|have)$/;

const keyOf = (text: string): string =>
  wordsIn(text)
    .filter((word) => !FILLER.test(word))
    .join(' ');

/** Strongest first. */
const meaningsUnder = ({ kritische, guter }: Rules): Meaning[] => [
  ...kritische,
  ...(guter ? (['guter'] as const) : []),
  'rechte',
  'linke',
  ...TRUMP_KINDS.map((kind) => `trumpf-${kind}` as const),
];

/** The noun token's id: a Kritische goes by its nickname, and a high trump by its rank. */
export function nounOf(means: Meaning): string {
  const kind = trumpKindOf(means);
  if (kind) return kind === 'small' ? 'trumpf' : kind;
  return nicknameOf(means as Card) ?? means;
}

function tokensFor(means: Meaning): string[] {
  const kind = trumpKindOf(means);
  if (kind) return kind === 'small' ? [] : [`[trumpf] [${kind}]`, `[trumpf][${kind}]`];
  return [means, nounOf(means)].flatMap((id) => [`[${id}]`, `[${id}:nom]`, `[${id}:acc]`]);
}

function namesFor(means: Meaning, { names }: ClubSigns): string[] {
  const tokens = tokensFor(means);
  const spoken = LOCALES.flatMap((locale) =>
    [names, {}].map((each) => tokenWriter(locale, each)).flatMap((write) => tokens.map((token) => write(token))),
  );
  return [means, ...spoken, ...(SYNONYMS[means] ?? [])].map(keyOf);
}

export interface SignCode {
  /** One for every meaning, strongest first. No two look alike. */
  signs: Sign[];
  /** The club's remaining signals, such as "I can win alone". They stay text. */
  others: ClubSigns['signals'];
}

/** The club's signs where it has some, then the common ones, then spare gestures. */
export function signCodeOf(rules: Rules, club: ClubSigns = NO_CLUB_SIGNS): SignCode {
  const meanings = meaningsUnder(rules);
  const signs = new Map<Meaning, Sign>();
  const isUsed = (gesture: Gesture): boolean => [...signs.values()].some((sign) => sign.gesture === gesture);
  const others: ClubSigns['signals'] = [];

  for (const signal of club.signals) {
    const means = meanings.find((each) => !signs.has(each) && namesFor(each, club).includes(keyOf(signal.means)));
    const gesture = gestureIn(signal.sign);
    const isRepeat = gesture ? isUsed(gesture) : [...signs.values()].some(({ text }) => text === signal.sign);
    if (means && !isRepeat) signs.set(means, { means, gesture, text: signal.sign, origin: 'club' });
    else others.push(signal);
  }

  const isFree = (gesture: Gesture): boolean =>
    !isUsed(gesture) && others.every(({ sign }) => gestureIn(sign) !== gesture);
  const open = (): Meaning[] => meanings.filter((means) => !signs.has(means));
  for (const means of open()) {
    const gesture = COMMON[means];
    if (gesture && isFree(gesture)) signs.set(means, { means, gesture, origin: 'common' });
  }
  for (const means of open()) {
    // A kritisch Weli stands where the Belli does elsewhere.
    const wanted: Gesture[] = [...(means === WELI ? (['wink-right'] as const) : []), ...SPARE, ...GESTURES];
    const gesture = wanted.find(isFree) ?? wanted.find((each) => !isUsed(each)) ?? null;
    signs.set(means, { means, gesture, origin: 'ours' });
  }
  return { signs: meanings.flatMap((means) => signs.get(means) ?? []), others };
}

export function meaningOf(ranking: Ranking, card: Card): Meaning {
  const role = ranking.role[card];
  if (role === 'trumpf') return `trumpf-${isSmallTrump(ranking, card) ? 'small' : (rankOf(card) as TrumpKind)}`;
  return role === 'kritisch' || role === 'plain' ? card : role;
}

/** The signs to give, in order: one for each card, so those for a Linke and a small trump are repeated. */
export function signsToGive({ signs: code }: SignCode, ranking: Ranking, signs: Signs): Sign[] {
  const meant = [
    ...cardsSignalled(signs).map((card) => meaningOf(ranking, card)),
    ...Array<Meaning>(signs.linke).fill('linke'),
    ...Array<Meaning>(signs.trumps?.small ?? 0).fill('trumpf-small'),
  ];
  return code.flatMap((sign) => meant.filter((means) => means === sign.means).map(() => sign));
}
