import type { Holding } from '@/lib/coach/reasons/reason';
import type { Advice } from '@/lib/coach/types';
import type { Card } from '@/lib/engine';
import type { Case } from './grammar';
import { nicknameOf } from './reasons';
import { line, type Line, type List } from './speaker';

export type Roles = Advice['roles'];

/** Each word holds from its share on. */
const OFTEN = [
  ['always', 0.9999],
  ['nearly', 0.9],
  ['mostly', 0.6],
  ['often', 0.4],
  ['sometimes', 0.2],
  ['seldom', 0.05],
] as const;

/** A share in a word, so that the only figures in a verdict are its price. */
export const surely = (share: number): Line =>
  line('coach.often', { how: OFTEN.find(([, from]) => share >= from)?.[0] ?? 'never' });

/** The same of what people do, which is never sure. */
export const often = (share: number): Line => surely(Math.min(share, 0.99));

export const countWord = (count: number): Line => line('coach.count', { count });

function nounOf(roles: Roles, card: Card): string {
  const role = roles?.[card];
  return (role === 'kritisch' ? nicknameOf(card) : role === 'guter' || role === 'rechte' ? role : undefined) ?? card;
}

/** A card as players call it: "der Maxi" and "die Rechte", but "der Laub-Zehner". */
export const spoken = (roles: Roles, card: Card, form: Case | Capitalize<Case> = 'nom'): [string] => [
  `[${nounOf(roles, card)}:${form}]`,
];

/** Cards as players list them: the Linken are counted, and so are several trumps. `more` are known only by their kind. */
export function listed(roles: Roles, cards: readonly Card[], form: Case, more = { linke: 0, small: 0 }): List {
  const linke = cards.filter((card) => roles?.[card] === 'linke');
  const trumps = cards.filter((card) => roles?.[card] === 'trumpf');
  const tops = cards.filter((card) => !linke.includes(card) && !trumps.includes(card));
  const counted = (kind: 'linke' | 'trumps' | 'small', count: number): Line[] =>
    count > 0
      ? [
          line(`coach.cards.${kind === 'small' ? kind : (`${kind}-${form}` as const)}`, {
            count,
            number: countWord(count),
          }),
        ]
      : [];
  const names = (some: Card[]): string[] => some.flatMap((card) => spoken(roles, card, form));
  return [
    ...names(tops),
    ...counted('linke', linke.length + more.linke),
    ...(trumps.length > 1
      ? counted('trumps', trumps.length + more.small)
      : [...names(trumps), ...counted('small', more.small)]),
  ];
}

/** What somebody has or lacks, in the accusative. One of several cards is enough, so they are joined with "or". */
export function holdingPhrase(roles: Roles, holding: Holding, has: boolean): Line {
  if (!('anyOf' in holding)) return line(`coach.holding.${holding.of}`, { least: holding.least, has });
  const nouns = [...new Set(holding.anyOf.map((card) => (roles?.[card] === 'linke' ? 'linke' : nounOf(roles, card))))];
  const names = nouns.map((noun) => `[${noun}:${noun === 'linke' ? 'einen' : 'acc'}]`);
  if (has) return line('coach.holding.cards', { cards: { anyOf: names } });
  const [first, second, third] = [0, 1, 2].map((index) => names.slice(index, index + 1));
  return line('coach.holding.none-of', { count: names.length, noun: nouns[0], first, second, third });
}

/** The line, with the cards to light up. */
export const naming = (cards: readonly (Card | null | undefined)[], said: Line): Line => ({
  ...said,
  cards: cards.filter((card) => card !== null && card !== undefined),
});

/** Several lines as one, for a list in which each line stands on its own. */
export const paragraph = (lines: readonly Line[]): Line => ({
  ...lines.reduce((first, second) => line('coach.then', { first, second })),
  cards: lines.flatMap(({ cards = [] }) => cards),
});
