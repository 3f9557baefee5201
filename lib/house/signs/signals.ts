import { WELI, type Card, type Ranking, type Rules, type Signs } from '@/lib/engine';
import { LOCALES } from '@/lib/language/locale';
import { tokenWriter } from '@/lib/language/tokens';
import { nicknameOf } from '@/lib/language/reasons';
import { GESTURES, gestureIn, wordsIn, type Gesture } from './gestures';
import type { RuleSet } from '@/lib/house/rule-set';

/** What a sign stands for: one of the Kritische, or a role. */
export type Meaning = Card | 'guter' | 'rechte' | 'linke';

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
];

/** The noun token's id: a Kritische goes by its nickname. */
export const nounOf = (means: Meaning): string => nicknameOf(means as Card) ?? means;

function namesFor(means: Meaning, { names }: ClubSigns): string[] {
  const tokens = [means, nounOf(means)].flatMap((id) => [`[${id}]`, `[${id}:nom]`, `[${id}:acc]`]);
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

export const meaningOf = ({ role }: Ranking, card: Card): Meaning =>
  role[card] === 'guter' || role[card] === 'rechte' || role[card] === 'linke' ? role[card] : card;

/** The signs to give, in order: one for each top card, so the Linke's is repeated. */
export function signsToGive({ signs: code }: SignCode, ranking: Ranking, { cards, linke }: Signs): Sign[] {
  const meant = [...cards.map((card) => meaningOf(ranking, card)), ...Array<Meaning>(linke).fill('linke')];
  return code.flatMap((sign) => meant.filter((means) => means === sign.means).map(() => sign));
}
