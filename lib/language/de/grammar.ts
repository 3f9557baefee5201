import nouns from '@/content/de/nouns.json';
import type { Gender, Grammar, Noun, Nouns } from '../grammar';
import { clubNouns } from './club-nouns';
import { clubVerb } from './club-verbs';

type Shape = Exclude<keyof Noun, 'gender'>;

const GENDERS: Gender[] = ['m', 'f', 'n', 'pl'];

/** The articles for masculine, feminine, neuter and plural, and the shape that the noun takes after each. */
const form =
  (articles: string[], shapes: Shape[]) =>
  (noun: Noun): string => {
    const column = GENDERS.indexOf(noun.gender ?? 'm');
    return `${articles[column]} ${noun[shapes[column]] ?? noun.word}`.trim();
  };

const DATIVE: Shape[] = ['dat', 'dat', 'dat', 'dat'];

export const grammar: Grammar = {
  name: 'Deutsch',
  region: 'de',
  nouns: nouns as Nouns,
  card: (suit, rank) => `${suit}-${rank}`,
  forms: {
    nom: form(['der', 'die', 'das', 'die'], ['word', 'word', 'word', 'word']),
    acc: form(['den', 'die', 'das', 'die'], ['acc', 'acc', 'acc', 'word']),
    dat: form(['dem', 'der', 'dem', 'den'], DATIVE),
    ein: form(['ein', 'eine', 'ein', ''], ['bare', 'bare', 'bare', 'bare']),
    einen: form(['einen', 'eine', 'ein', ''], ['acc', 'bare', 'bare', 'bare']),
    einem: form(['einem', 'einer', 'einem', ''], DATIVE),
    kein: form(['kein', 'keine', 'kein', 'keine'], ['bare', 'bare', 'bare', 'word']),
    keinen: form(['keinen', 'keine', 'kein', 'keine'], ['acc', 'bare', 'bare', 'word']),
    dein: form(['dein', 'deine', 'dein', 'deine'], ['bare', 'bare', 'bare', 'word']),
    // The dative plural without an article: "von zwei Linken".
    von: form(['', '', '', ''], DATIVE),
  },
  clubNouns,
  clubVerb,
  search: {
    articles: 'der die das dem den des ein eine einem einen einer eines'.split(' '),
    endings: ['em', 'er', 'e', 'n', 's', 't'],
  },
};
