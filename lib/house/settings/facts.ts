import { gespanntFrom, priceOfGoing, type Rules } from '@/lib/engine';
import { named } from '@/lib/language/reasons';
import { keptName } from './conditions';

/** The roles that the duty to follow never forces out. A club may inherit one that it does not play with. */
function keptRoles({ follow: { mayKeep }, kritische, guter }: Rules): string[] {
  const inPlay = mayKeep.filter((role) => ({ kritisch: kritische.length > 0, guter, rechte: true })[role]);
  return (inPlay.length > 0 ? inPlay : mayKeep).map(keptName);
}

/** What `<Rule of="…" />` can put into a sentence. */
export const FACTS = {
  target: (rules) => rules.target,
  deck: (rules) => rules.deck,
  kritische: (rules) => named(rules.kritische),
  mayKeep: keptRoles,
  bidMax: ({ bidding: { max } }) => (typeof max === 'number' ? max : []),
  jumpBehind: ({ bidding: { jumpToFour } }) => (jumpToFour === 'none' ? [] : jumpToFour),
  gespanntFrom,
  gespanntWithin: (rules) => rules.gespannt.within,
  gespanntValue: (rules) => rules.gespannt.value,
  goPays: (rules) => priceOfGoing(rules),
  minLead: (rules) => rules.gespannt.minLead,
  zruckschneider: (rules) => rules.zruckschneider,
} satisfies Record<string, (rules: Rules) => number | string[]>;

export type Fact = keyof typeof FACTS;

export const isFact = (name: string): name is Fact => Object.hasOwn(FACTS, name);
