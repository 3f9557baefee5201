import type { NameKey } from './name-keys';
import type { Locale } from './locale';
import { NOUNS, capitalise, type Gender, type Noun, type NounId, type Nouns } from './nouns';

/** A club's own words, as it wrote them. */
export type Names = Partial<Record<NameKey, string>>;

const LONGEST_NAME = 100;

/** Empty where the standard word stays. A whole text given as a name would be repeated on every card. */
export function nameIn(names: Names, key: NameKey): string {
  const name = names[key]?.trim() ?? '';
  return name.length > LONGEST_NAME ? '' : name;
}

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

const ARTICLES: Record<string, Gender> = { der: 'm', da: 'm', die: 'f', de: 'f', das: 'n' };
const KNOWN_GENDERS: [RegExp, Gender][] = [
  [/(^|[ -])(ass?|daus|gras|grün|blatt|schwein)$/i, 'n'],
  [/(schlag|haube|bube|bauer|könig|ober|unter|grieche)$/i, 'm'],
  [/sau$/i, 'f'],
];
const SINGULARS = new Map([
  ['Schläge', 'Schlag'],
  ['Griechen', 'Grieche'],
]);
const WEAK_NOUN = /(bube|bauer|grieche|löwe|hase|herr|bär|narr|prinz|ochse?)$/i;
const ADJECTIVE =
  /^(recht|link|denk|gua?t|guet|sch(?:ö|ia|ea|e)n|blind|hoh|groß|klein|alt|best|scharf|bös|dick|stark|wild|falsch|rot|grün|schwarz|\p{L}{2,}(?:isch|ig|lich)|höchst)e([rsn]?)$/iu;

const STRONG_ENDINGS = { m: 'er', f: 'e', n: 'es', pl: 'e' };

/** The name in its forms, with any adjective in it declined: "der Rechte", "ein alter Fritz". */
function decline(name: string, gender: Gender): Noun {
  const words = name.split(' ');
  const form = (ending: string, inflect = (noun: string): string => noun): string =>
    words
      .map((word, index) => {
        const isLast = index === words.length - 1;
        const stem = ADJECTIVE.exec(word)?.[1] ?? (index === 0 && !isLast && /^(\p{Ll}+)e[rsn]?$/u.exec(word)?.[1]);
        if (stem) return stem + ending;
        return isLast ? inflect(word) : word;
      })
      .join(' ');
  const oblique = (noun: string): string => {
    if (gender === 'pl') return /e[rl]?$/.test(noun) ? `${noun}n` : noun;
    return gender === 'm' && WEAK_NOUN.test(noun)
      ? noun + (/(e|er|rr)$/.test(noun) && !/narr$/i.test(noun) ? 'n' : 'en')
      : noun;
  };
  const word = form(gender === 'pl' ? 'en' : 'e');
  const dat = form('en', oblique);
  return { gender, word, bare: form(STRONG_ENDINGS[gender]), acc: gender === 'm' ? dat : word, dat };
}

interface Written {
  name: string;
  article?: Gender;
  /** Of an adjectival noun, after its "e": "r" in "Guater". */
  ending?: string;
}

function read(text: string): Written {
  const words = text.trim().split(/\s+/);
  const first = words[0].toLowerCase();
  const article = words.length > 1 && Object.hasOwn(ARTICLES, first) ? ARTICLES[first] : undefined;
  const rest = words.slice(article ? 1 : 0);
  const name = rest.length === 1 ? capitalise(rest[0]) : rest.join(' ');
  return { name, article, ending: ADJECTIVE.exec(name)?.[2] };
}

function genderOf({ name, article, ending }: Written, usual: Gender = 'm'): Gender {
  if (article && ending !== 'n') return article;
  if (ending === 'r' || ending === 's') return ending === 'r' ? 'm' : 'n';
  return KNOWN_GENDERS.find(([pattern]) => pattern.test(name))?.[1] ?? usual;
}

/** Null for a number that cannot be formed from the name: the standard word then stays. */
function bothNumbers(written: Written): [one: Noun | null, many: Noun | null] {
  const { name, article, ending } = written;
  if (ending !== undefined) return [decline(name, genderOf(written, 'f')), decline(name, 'pl')];
  const known = [...SINGULARS].find((pair) => pair.includes(name));
  if (known) return [decline(known[1], 'm'), decline(known[0], 'pl')];
  const gender = genderOf(written, 'f');
  return gender === 'f' && (article || !/sau$/i.test(name))
    ? [null, decline(name, 'pl')]
    : [decline(name, gender), null];
}

/** The nouns with a club's names in place of the standard ones. */
export function localNouns(locale: Locale, names: Names): Nouns {
  const nouns = { ...NOUNS[locale] };
  for (const [key, id] of Object.entries(SINGLES)) {
    const written = read(nameIn(names, key as NameKey));
    if (!written.name) continue;
    nouns[id] =
      locale === 'de' ? decline(written.name, genderOf(written, NOUNS.de[id].gender)) : { word: written.name };
  }
  for (const [key, ids] of Object.entries(GROUPS)) {
    const written = read(nameIn(names, key as NameKey));
    if (!written.name) continue;
    bothNumbers(written).forEach((noun, index) => {
      if (noun) nouns[ids[index]] = locale === 'de' ? noun : { word: noun.bare ?? noun.word };
    });
  }
  return nouns;
}
