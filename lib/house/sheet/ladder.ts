import {
  ROLES,
  WELI,
  cardsWithRole,
  possibleAnnouncements,
  rankOf,
  rankingOf,
  type Announcement,
  type Card,
  type Role,
  type Rules,
  type SettingKey,
} from '@/lib/engine';
import type { RuleSet } from '@/lib/house/rule-set';
import { clausesFor, isReplaced } from '@/lib/house/clauses';

export interface Rung {
  role: Exclude<Role, 'plain'>;
  cards: Card[];
  /** The numbers of the clauses that speak in place of these cards. */
  clauses: number[];
}

const FAVOURITE: Announcement = { schlag: 'O', trumpf: 'L' };

/** An announcement under which no Kritische takes the place of a card that the picture is to explain. */
function exampleOf(rules: Rules): Announcement {
  const isPlain = (announcement: Announcement): boolean => {
    const count = (role: Role): number => cardsWithRole(rankingOf(rules, announcement), role).length;
    return count('rechte') === 1 && count('linke') === 3 && count('guter') === Number(rules.guter);
  };
  return [FAVOURITE, ...possibleAnnouncements(rules).toReversed()].find(isPlain) ?? FAVOURITE;
}

/** The ranking in one example game, by the engine. It shows no card whose place a clause may have changed. */
export function ladderOf(set: RuleSet): Announcement & { rungs: Rung[] } {
  const example = exampleOf(set.rules);
  const ranking = rankingOf(set.rules, example);
  const [wouldBeGuter] = cardsWithRole(rankingOf({ ...set.rules, guter: true }, example), 'guter');
  const isInDoubt = (card: Card): boolean =>
    (isReplaced(set, 'weli') && card === WELI) ||
    (isReplaced(set, 'guter') && card === wouldBeGuter) ||
    // Another deck differs in its lowest cards.
    (isReplaced(set, 'deck') && ['6', '7', '8'].includes(rankOf(card)));
  const numbers = (...keys: SettingKey[]): number[] =>
    keys.flatMap((key) => clausesFor(set, key).map(({ number }) => number));

  function rungOf(role: Rung['role']): Rung {
    const cards = cardsWithRole(ranking, role);
    if (role === 'trumpf')
      return { role, cards: cards.filter((card) => !isInDoubt(card)), clauses: numbers('deck', 'weli') };
    const clauses = role === 'kritisch' ? numbers('kritische') : role === 'guter' ? numbers('guter') : [];
    return { role, cards: clauses.length > 0 ? [] : cards, clauses };
  }

  const rungs = ROLES.filter((role) => role !== 'plain').map(rungOf);
  return { ...example, rungs: rungs.filter(({ cards, clauses }) => cards.length + clauses.length > 0) };
}
