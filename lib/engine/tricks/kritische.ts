import type { Card } from '../basics/cards';
import type { Rules } from '../basics/rules';
import { abheberAt, geberAt, type Seat } from '../basics/seats';

export const MASCHINE = { cards: 3, points: 2 };

/** The Kritische that a hand may show as a Maschine; none if it has no Maschine. */
export function maschineIn(rules: Rules, hand: readonly Card[]): Card[] {
  const held = rules.kritische.filter((card) => hand.includes(card));
  return rules.maschine && held.length >= MASCHINE.cards ? held : [];
}

/** Who may keep the card at the cut, then the next, and the one after. */
export const schleckersAt = (rules: Rules): Seat[] =>
  [abheberAt(rules), geberAt(rules), abheberAt(rules)].slice(0, rules.schlecken ? rules.cut.most : 0);

/** Whether whoever turns up this card at the cut may keep it. */
export const mayKeepCutCard = (rules: Rules, card: Card): boolean => rules.schlecken && rules.kritische.includes(card);
