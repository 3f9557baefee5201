import { RANKS, SUITS, WELI, cardOf, type Card } from '@/lib/engine';
import type { RuleSet } from '../rule-set';
import { refuse, shown } from './problem';
import { fold, nearest, spellings } from './spelling';
import type { Entry } from './tree';
import { text, wordsOf } from './values';

const MOST_KRITISCHE = 4;
const MOST_WORDS_A_CARD = 3;
const ARTICLE = /^(der|die|das|den|the|of)$/i;

const SUIT_WORDS = spellings(SUITS, {
  H: 'Herz Herzen Rot heart hearts',
  S: 'Schell Schelle Schellen Schelln bell bells',
  E: 'Eichel Eicheln acorn acorns',
  L: 'Laub Gras Grün Blatt leaf leaves',
});
const RANK_WORDS = spellings(RANKS, {
  A: 'Sau Ass As Daus ace',
  K: 'König Konig Kini king',
  O: 'Ober',
  U: 'Unter',
  10: 'Zehn Zehner 10er X ten',
  9: 'Neun Neuner 9er IX nine',
  8: 'Acht Achter 8er VIII eight',
  7: 'Sieben Siebener Siebner Siemer 7er VII seven',
  6: 'Sechs Sechser 6er VI six',
});
const NICKNAMES = spellings<Card>(['HK', 'S7', 'E7', WELI], {
  HK: 'Maxi Max Maxl',
  S7: 'Belli Belle Welle',
  E7: 'Spitz Soacher Soach Bisi',
  S6: 'Weli',
});
/** One letter from both the Belli and the Weli, which are different cards. */
const BELLI_OR_WELI = ['welli', 'beli'];

const withoutArticles = (written: string): string[] =>
  written.split(/\s+/).filter((word) => fold(word) && !ARTICLE.test(word));

/** Every way to write a card, with the club's own names unless they already mean another card. */
function cardWords(names: RuleSet['names']): Map<string, Card> {
  const own = <Value>(meanings: Partial<Record<keyof typeof names, Value>>): [string, Value][] =>
    Object.entries(names).flatMap(([key, name]) => {
      const meaning = meanings[key as keyof typeof names];
      return meaning ? [[fold(withoutArticles(name).join('')), meaning]] : [];
    });
  const suits = [...own({ herz: 'H', schell: 'S', eichel: 'E', laub: 'L' } as const), ...SUIT_WORDS];
  const ranks = [...own({ sau: 'A' } as const), ...RANK_WORDS];
  const known = new Map<string, Card>(own<Card>({ maxi: 'HK', belli: 'S7', spitz: 'E7', weli: WELI }));
  for (const [suitWord, suit] of suits) {
    for (const [rankWord, rank] of ranks) {
      known.set(suitWord + rankWord, cardOf(suit, rank));
      if (suitWord.length > 1) known.set(rankWord + suitWord, cardOf(suit, rank));
    }
  }
  return new Map([...known, ...NICKNAMES]);
}

/** Only spaces may stand between the cards: "Herz König Schellen 7 Spitz". */
function cardsIn(entry: Entry, known: Map<string, Card>): Card[] {
  const words = withoutArticles(text(entry));
  const cards: Card[] = [];
  do {
    const cardOfFirst = (count: number): Card | undefined => known.get(fold(words.slice(0, count).join('')));
    let count = MOST_WORDS_A_CARD;
    while (count > 0 && !cardOfFirst(count)) count--;
    const card = count > 0 ? cardOfFirst(count) : undefined;
    if (!card) {
      const rest = words.join(' ') || text(entry);
      if (BELLI_OR_WELI.includes(fold(words[0] ?? ''))) refuse(entry, 'belli-or-weli', { text: shown(words[0]) });
      refuse(entry, 'unknown-card', { text: shown(rest) }, rest.length > 3 ? nearest(rest, known) : undefined);
    }
    cards.push(card);
    words.splice(0, count);
  } while (words.length > 0 && cards.length <= MOST_KRITISCHE);
  return cards;
}

export function kritischeOf(entry: Entry, names: RuleSet['names']): Card[] {
  const known = cardWords(names);
  const cards = wordsOf(entry).flatMap((item) => cardsIn(item, known));
  return cards.length > MOST_KRITISCHE ? refuse(entry, 'too-many-kritische', { most: MOST_KRITISCHE }) : cards;
}
