import verbs from '@/content/de/verbs.json';
import { capitalise } from '../grammar';
import { nameIn, type Names } from '../name-keys';

const PERSONS = ['command', 'ich', 'du', 'er', 'ihr', 'sie'] as const;

interface Verb extends Record<(typeof PERSONS)[number], string> {
  /** What a separable verb leaves at the end of its clause. */
  particle?: string;
  /** Missing where the perfect takes "sein", which would need another sentence. */
  participle?: string;
}

/** A form is one word, or a word and the particle that ends its clause. */
type Form = [word: string, particle?: string];

const VERBS = new Map<string, Verb>(Object.entries(verbs));
const RENAMABLE = ['ausschaffen', 'annehmen', 'aufgeben'] as const;
const ENDINGS = ['', 'e', 'em', 'en', 'er', 'es'];

/** Every form of a verb, by name. Of a verb that is not in the list, only the infinitive is known. */
function formsOf(infinitive: string): Record<string, Form | undefined> {
  const verb = VERBS.get(infinitive);
  if (!verb) return { infinitive: [infinitive] };
  const { particle, participle } = verb;
  return {
    infinitive: [infinitive],
    zu: [particle ? infinitive.replace(particle, `${particle}zu`) : `zu ${infinitive}`],
    participle: participle ? [participle] : undefined,
    ...Object.fromEntries(PERSONS.map((person) => [person, [verb[person], particle]])),
    ...Object.fromEntries(PERSONS.slice(1).map((person) => [`dass ${person}`, [(particle ?? '') + verb[person]]])),
  };
}

/** What a token may hold. Where two forms are spelt alike, the first is meant. */
export const STANDARD_FORMS = RENAMABLE.flatMap((verb) =>
  Object.entries(formsOf(verb)).map(([form, spelt]) => ({ verb, form, word: spelt?.[0], particle: spelt?.[1] })),
);

const lowered = (name: string): string => (/\s/.test(name) ? name : name.toLowerCase());

function verbIn(phrase: string, names: Names, isLabel: boolean): string | undefined {
  const [first, ...between] = phrase.split(/[ \n]+/);
  const last = between.pop();
  const standard = STANDARD_FORMS.find(({ word, particle }) => word === first && particle === last);
  if (!standard) return undefined;
  const written = nameIn(names, standard.verb);
  const name = lowered(written);
  if (!/^\p{L}+n$/u.test(name)) return (isLabel && standard.form === 'infinitive' && written) || phrase;
  const form = formsOf(name)[standard.form];
  if (form) return [form[0], ...between, ...form.slice(1)].join(' ').trim();
  // An infinitive gives an order just as well: "Lieber nicht steigern."
  return standard.form === 'command' ? [...between, name].join(' ') : phrase;
}

function gespanntIn(phrase: string, names: Names): string | undefined {
  const ending = ENDINGS.find((each) => phrase === `gespannt${each}`);
  if (ending === undefined) return undefined;
  const name = lowered(nameIn(names, 'gespannt'));
  const takesEndings = /^\p{L}+(t|en|ig)$/u.test(name);
  return name && (takesEndings || !ending) ? name + ending : phrase;
}

/** The same form of the club's word, or the standard word where that would not be correct German. */
export function clubVerb(phrase: string, names: Names, isLabel: boolean): string | undefined {
  const small = phrase.replace(/^./, (letter) => letter.toLowerCase());
  const local = verbIn(small, names, isLabel) ?? gespanntIn(small, names);
  return local && (small === phrase ? local : capitalise(local));
}
