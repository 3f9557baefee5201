import known from '@/content/de/club-nouns.json';
import standard from '@/content/de/nouns.json';
import { capitalise, type Gender, type Noun, type NounId, type Nouns } from '../grammar';
import { nameIn, type NameKey, type Names } from '../name-keys';

const SINGLES = {
  herz: 'H',
  schell: 'S',
  eichel: 'E',
  laub: 'L',
  sau: 'A',
  maxi: 'maxi',
  belli: 'belli',
  spitz: 'spitz',
  weli: 'weli',
  rechte: 'rechte',
  guter: 'guter',
} satisfies Partial<Record<NameKey, NounId>>;

/** One name serves the singular and the plural. */
const GROUPS = { kritische: ['kritisch', 'kritische'], linke: ['linke', 'linken'] } as const;

const ARTICLES = new Map(Object.entries(known.articles as Record<string, Gender>));
const STRONG_ENDINGS = { m: 'er', f: 'e', n: 'es', pl: 'e' };

/** A compound goes by its last part: "Hauptschlag" by "schlag". */
const byLastPart = <Value>(table: Record<string, Value>, name: string): Value | undefined =>
  Object.entries(table).find(([part]) => name.toLowerCase().endsWith(part))?.[1];

/** "Guater" is the stem "Guat" and, after its "e", the ending "r". A small word before a noun may be any adjective. */
function asAdjective(word: string, leadsNoun = false): { stem: string; ending: string } | undefined {
  const [, stem, ending] = /^(\p{L}+)e([rsn]?)$/iu.exec(word) ?? [];
  if (!stem) return undefined;
  const small = stem.toLowerCase();
  const hasSuffix = known.adjectiveSuffixes.some((suffix) => small.slice(2).endsWith(suffix));
  return known.adjectives.includes(small) || hasSuffix || (leadsNoun && small === stem) ? { stem, ending } : undefined;
}

/** The name in its forms, with any adjective in it declined: "der Rechte", "ein alter Fritz". */
function decline(name: string, gender: Gender): Noun {
  const words = name.split(' ');
  const form = (ending: string, nounEnding = ''): string =>
    words
      .map((word, index) => {
        const isLast = index === words.length - 1;
        const adjective = asAdjective(word, index === 0 && !isLast);
        return adjective ? adjective.stem + ending : word + (isLast ? nounEnding : '');
      })
      .join(' ');
  const oblique = { m: byLastPart(known.weakEndings, name), f: '', n: '', pl: /e[rl]?$/.test(name) ? 'n' : '' };
  const word = form(gender === 'pl' ? 'en' : 'e');
  const dat = form('en', oblique[gender]);
  return { gender, word, bare: form(STRONG_ENDINGS[gender]), acc: gender === 'm' ? dat : word, dat };
}

interface Written {
  name: string;
  article?: Gender;
  /** Of an adjectival noun. */
  ending?: string;
}

function read(text: string): Written {
  const words = text.split(/\s+/);
  const article = words.length > 1 ? ARTICLES.get(words[0].toLowerCase()) : undefined;
  const rest = words.slice(article ? 1 : 0);
  const name = rest.length === 1 ? capitalise(rest[0]) : rest.join(' ');
  return { name, article, ending: asAdjective(name)?.ending };
}

function genderOf({ name, article, ending }: Written, usual: Gender): Gender {
  if (article && ending !== 'n') return article;
  if (ending === 'r' || ending === 's') return ending === 'r' ? 'm' : 'n';
  if (known.neuters.includes(name.toLowerCase().replace(/.*[ -]/, ''))) return 'n';
  return byLastPart(known.genders as Record<string, Gender>, name) ?? usual;
}

/** Null for a number that cannot be formed from the name: the standard word then stays. */
function bothNumbers(written: Written): [one: Noun | null, many: Noun | null] {
  const { name, article, ending } = written;
  const gender = genderOf(written, 'f');
  if (ending !== undefined) return [decline(name, gender), decline(name, 'pl')];
  const pair = Object.entries(known.plurals).find((numbers) => numbers.includes(name));
  if (pair) return [decline(pair[0], 'm'), decline(pair[1], 'pl')];
  const isPlural = gender === 'f' && (article || !byLastPart(known.genders, name));
  return isPlural ? [null, decline(name, 'pl')] : [decline(name, gender), null];
}

/** Each noun that the club has renamed: declined, and as another language quotes it. */
function renamed(names: Names): { id: NounId; noun: Noun; quoted: string }[] {
  const given = <Ids>(table: Partial<Record<NameKey, Ids>>): [Written, Ids][] =>
    Object.entries(table)
      .map(([key, ids]): [Written, Ids] => [read(nameIn(names, key as NameKey)), ids])
      .filter(([{ name }]) => name);
  return [
    ...given<NounId>(SINGLES).map(([written, id]) => {
      const noun = decline(written.name, genderOf(written, standard[id].gender as Gender));
      return { id, noun, quoted: written.name };
    }),
    ...given<readonly NounId[]>(GROUPS).flatMap(([written, ids]) =>
      bothNumbers(written).flatMap((noun, index) =>
        noun ? { id: ids[index], noun, quoted: noun.bare ?? noun.word } : [],
      ),
    ),
  ];
}

export const clubNouns = (names: Names): Partial<Nouns> =>
  Object.fromEntries(renamed(names).map(({ id, noun }) => [id, noun]));

/** For a language that keeps the German word and puts its own article before it. */
export const borrowedNouns = (names: Names): Partial<Nouns> =>
  Object.fromEntries(renamed(names).map(({ id, noun, quoted }) => [id, { word: quoted, gender: noun.gender }]));
