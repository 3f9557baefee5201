import { WELI, isCard, rankOf, suitOf } from '@/lib/engine';
import { capitalise, type Grammar, type Noun, type NounId, type Nouns } from './grammar';
import { GRAMMARS, type Locale } from './locale';
import type { Names } from './name-keys';

export const TOKEN = /\[[^[\]]+\]/g;

function nounFor({ card }: Grammar, nouns: Nouns, id: string): Noun | undefined {
  if (id === WELI || id === 'W') return nouns.weli;
  if (!isCard(id)) return Object.hasOwn(nouns, id) ? nouns[id as NounId] : undefined;
  const [suit, rank] = [nouns[suitOf(id)], nouns[rankOf(id)]];
  const [word, bare, acc, dat] = [rank.word, rank.bare, rank.acc, rank.dat].map((form = rank.word) =>
    card(suit.word, form),
  );
  return { word, bare, acc, dat, gender: rank.gender };
}

function nounPhrase(grammar: Grammar, nouns: Nouns, inside: string): string | undefined {
  const [id, written, ...excess] = inside.split(':');
  const noun = nounFor(grammar, nouns, id);
  if (!noun || excess.length > 0) return undefined;
  if (written === undefined) return noun.bare ?? noun.word;
  const form = written.toLowerCase();
  if (!Object.hasOwn(grammar.forms, form)) return undefined;
  const phrase = grammar.forms[form](noun);
  return form === written ? phrase : capitalise(phrase);
}

/**
 * Writes out the tokens of a text in a club's words: `[HO:acc]` is "den Herz-Ober", and `[Gib nie auf]` may be
 * "Geh nie". The sentence names the form and the word brings its grammar. An unknown token stays as it is.
 */
export function tokenWriter(locale: Locale, names: Names = {}): (text: string, mayBeLabel?: boolean) => string {
  const grammar = GRAMMARS[locale];
  const nouns = { ...grammar.nouns, ...grammar.clubNouns(names) };
  return (text, mayBeLabel = false) =>
    text.replace(TOKEN, (token) => {
      const inside = token.slice(1, -1);
      return (
        nounPhrase(grammar, nouns, inside) ?? grammar.clubVerb(inside, names, mayBeLabel && token === text) ?? token
      );
    });
}
