import nouns from '@/content/en/nouns.json';
import { borrowedNouns } from '../de/club-nouns';
import { clubVerb } from '../de/club-verbs';
import type { Grammar, Noun } from '../grammar';

const the = ({ word }: Noun): string => `the ${word}`;
const a = ({ word }: Noun): string => `${/^[AEIOU]/i.test(word) ? 'an' : 'a'} ${word}`;
const no = ({ word }: Noun): string => `no ${word}`;

export const grammar: Grammar = {
  name: 'English',
  region: 'en-GB',
  nouns,
  card: (suit, rank) => `${suit} ${rank}`,
  forms: {
    nom: the,
    acc: the,
    dat: the,
    ein: a,
    einen: a,
    einem: a,
    kein: no,
    keinen: no,
    dein: ({ word }) => `your ${word}`,
    von: ({ word }) => word,
  },
  // English keeps the game's German words, and so a club's too.
  clubNouns: borrowedNouns,
  clubVerb,
  search: { articles: ['the', 'a', 'to'], endings: ['ed', 'ing', 's'] },
};
