import { nameIn, type Names } from './local-nouns';
import { capitalise } from './nouns';

interface Verb {
  /** Imperative, du, er, ihr, sie. */
  finite: string[];
  /** What a separable verb leaves at the end of its clause. */
  particle: string;
  /** Missing where the perfect takes "sein", which would need another sentence. */
  participle?: string;
}

const verb = (finite: string, participle?: string, particle = ''): Verb => ({
  finite: finite.split(' '),
  particle,
  participle,
});

const GEHEN = 'geh gehst geht geht gehen';
const SCHAFFEN = 'schaff schaffst schafft schafft schaffen';
const VERBS = new Map([
  ['ausschaffen', verb(SCHAFFEN, 'ausgeschafft', 'aus')],
  ['annehmen', verb('nimm nimmst nimmt nehmt nehmen', 'angenommen', 'an')],
  ['aufgeben', verb('gib gibst gibt gebt geben', 'aufgegeben', 'auf')],
  ['schaffen', verb(SCHAFFEN, 'geschafft')],
  ['bieten', verb('biete bietest bietet bietet bieten', 'geboten')],
  ['erhöhen', verb('erhöhe erhöhst erhöht erhöht erhöhen', 'erhöht')],
  ['halten', verb('halte hältst hält haltet halten', 'gehalten')],
  ['passen', verb('passe passt passt passt passen', 'gepasst')],
  ['bleiben', verb('bleib bleibst bleibt bleibt bleiben')],
  ['gehen', verb(GEHEN)],
  ['mitgehen', verb(GEHEN, undefined, 'mit')],
]);

const STANDARD = ['ausschaffen', 'annehmen', 'aufgeben'] as const;
type Standard = (typeof STANDARD)[number];
const formsOf = (standard: Standard): Verb => VERBS.get(standard) as Verb;

const eitherCase = (words: string[]): string => words.flatMap((word) => [word, capitalise(word)]).join('|');
const zuForm = (infinitive: string, { particle }: Verb): string =>
  particle ? `${particle}zu${infinitive.slice(particle.length)}` : `zu ${infinitive}`;

// With an object, or before "dass", these verbs mean something else: "die Partie aufgeben", "nimmt an, dass".
const OBJECT = '(?:Spiel|Partie|Regeln|Karten?)';
const BETWEEN = String.raw`(?: (?!und |oder |(?:das|die|eine?) ${OBJECT})[^\s.,:;!?\[\]]+){0,8}?`;

function patternOf(standard: Standard): string {
  const forms = formsOf(standard);
  const { finite, particle, participle } = forms;
  const split = `(?:${eitherCase(finite)})${BETWEEN} ${particle}(?=[.,:;!?)]| und | oder |$)`;
  const joined = `${eitherCase([standard])}|${finite
    .slice(1, 4)
    .map((form) => particle + form)
    .join('|')}`;
  return `${split}|(?<!(?:[Dd]as|[Dd]ie) ${OBJECT} |^${OBJECT} )(?:${joined}|${participle}|${zuForm(standard, forms)})`;
}

const PHRASES = STANDARD.map((standard) => [standard, new RegExp(`^(?:${patternOf(standard)})$`, 'u')] as const);

/** A pattern for any form of the three verbs and of "gespannt". A word alone in quotation marks is only mentioned. */
export const VERB_PATTERN = String.raw`(?<![\p{L}/-])(?!(?<=[„“])\p{L}+[“”])(?:${STANDARD.map(patternOf).join('|')}|[Gg]espannt(?:e[mnrs]?)?)(?!\p{L}|, dass|\.\p{L})`;

function conjugate(phrase: string, standard: Standard, name: string): string | undefined {
  const [from, to] = [formsOf(standard), VERBS.get(name)];
  const [first, ...rest] = phrase.split(' ');
  const word = first.toLowerCase();
  if (rest.length > 0) {
    const [person, between] = [from.finite.indexOf(word), rest.slice(0, -1)];
    if (to) return [to.finite[person], ...between, to.particle].join(' ').trim();
    // An infinitive gives an order just as well: "Lieber nicht steigern."
    return person === 0 ? [...between, name].join(' ') : undefined;
  }
  if (word === standard) return name;
  if (!to) return undefined;
  if (word === from.participle) return to.participle;
  if (word === zuForm(standard, from)) return zuForm(name, to);
  return to.particle + to.finite[from.finite.indexOf(word.slice(from.particle.length))];
}

function replacement(phrase: string, names: Names, standsAlone: boolean): string | undefined {
  const standard = PHRASES.find(([, pattern]) => pattern.test(phrase))?.[0];
  const written = nameIn(names, standard ?? 'gespannt');
  if (!written) return undefined;
  const name = /\s/.test(written) ? written : written.toLowerCase();
  if (standard) {
    if (/^\p{L}+n$/u.test(name)) return conjugate(phrase, standard, name);
    return standsAlone && phrase.toLowerCase() === standard ? written : undefined;
  }
  const ending = phrase.slice('gespannt'.length);
  return !ending || /^\p{L}+(t|en|ig)$/u.test(name) ? name + ending : undefined;
}

/** A match of `VERB_PATTERN` in the club's word, or unchanged where that would not be correct German. */
export function localVerb(phrase: string, names: Names, standsAlone: boolean): string {
  const local = replacement(phrase, names, standsAlone) ?? phrase;
  return /^\p{Lu}/u.test(phrase) ? capitalise(local) : local;
}
