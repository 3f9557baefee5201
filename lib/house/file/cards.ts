import WORDS from '@/content/house-file.json';
import { RANKS, SETTINGS, SUITS, WELI, cardOf, type Card } from '@/lib/engine';
import type { RuleSet } from '../rule-set';
import type { Entry } from './parse';
import { refuse, shown } from './problem';
import { fold, nearest, spellings } from './spelling';
import { phrasesOf, text, withoutArticles } from './values';

const NICKNAMED = { maxi: 'HK', belli: 'S7', spitz: 'E7', weli: WELI } as const;
/** One letter from both the Belli and the Weli, which are different cards. */
const BELLI_OR_WELI = ['welli', 'beli'];

/** Every way to write a card, with the club's own names unless they already mean another card. */
function cardWords(names: RuleSet['names']): Map<string, Card> {
  const own = <Value>(meanings: Partial<Record<string, Value>>): [string, Value][] =>
    Object.entries(names).flatMap(([key, name]) =>
      meanings[key] ? [[fold(withoutArticles(name).join('')), meanings[key]]] : [],
    );
  const suits = [...own({ herz: 'H', schell: 'S', eichel: 'E', laub: 'L' } as const), ...spellings(SUITS, WORDS.suits)];
  const ranks = [...own({ sau: 'A' } as const), ...spellings(RANKS, WORDS.ranks)];
  const known = new Map<string, Card>(own<Card>(NICKNAMED));
  for (const [suitWord, suit] of suits) {
    for (const [rankWord, rank] of ranks) {
      known.set(suitWord + rankWord, cardOf(suit, rank));
      if (suitWord.length > 1) known.set(rankWord + suitWord, cardOf(suit, rank));
    }
  }
  return new Map([...known, ...spellings(Object.values(NICKNAMED), WORDS.cards)]);
}

/** A card takes up to three words, and spaces are enough between two: "Herz König Schellen 7 Spitz". */
export function kritischeOf(entry: Entry, names: RuleSet['names']): Card[] {
  const [known, { most }] = [cardWords(names), SETTINGS.kritische];
  const cards: Card[] = [];
  for (const { item, words } of phrasesOf(entry)) {
    do {
      const count = [3, 2, 1].find((length) => known.has(fold(words.slice(0, length).join(''))));
      const card = known.get(fold(words.splice(0, count ?? 0).join('')));
      const rest = words.join(' ') || text(item);
      if (!card && BELLI_OR_WELI.includes(fold(words[0] ?? '')))
        refuse(item, 'belli-or-weli', { text: shown(words[0]) });
      if (!card)
        refuse(item, 'unknown-card', { text: shown(rest) }, rest.length > 3 ? nearest(rest, known) : undefined);
      if (cards.push(card) > most) refuse(entry, 'too-many-kritische', { most });
    } while (words.length > 0);
  }
  return cards;
}
