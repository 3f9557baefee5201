import { gespanntFrom, type Rules } from '@/lib/engine';
import { named } from '@/lib/words/reasons';

/** What `<Rule of="…" />` can put into a sentence. */
export const FACTS = {
  target: (rules) => rules.target,
  deck: (rules) => rules.deck,
  kritische: (rules) => named(rules.kritische),
  gespanntFrom,
  gespanntWithin: (rules) => rules.gespannt.within,
  gespanntValue: (rules) => rules.gespannt.value,
  minLead: (rules) => rules.gespannt.minLead,
} satisfies Record<string, (rules: Rules) => number | string[]>;

export type Fact = keyof typeof FACTS;

export const isFact = (name: string): name is Fact => Object.hasOwn(FACTS, name);
