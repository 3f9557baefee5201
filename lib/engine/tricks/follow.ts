import { hasPartners } from '../basics/seats';
import type { Card } from '../basics/cards';
import { beats, schlagInTrumpf, type Ranking, type Role } from './ranking';

/** Where a player stands when it is their turn. */
export interface Turn {
  /** The cards already in this trick. */
  trick: readonly Card[];
  /** From 1. */
  trickNumber: number;
  announcer: boolean;
}

export type FreedomReason =
  | 'leading'
  | 'no-duty'
  | 'lead-does-not-call'
  | 'first-trick-only'
  | 'only-announcers-bound'
  | 'duty-ended'
  | 'may-keep'
  | 'no-trumpf-held';

export interface FollowVerdict {
  legal: Card[];
  reason: 'must-follow' | FreedomReason;
  /** The held cards that create the duty. */
  forced: Card[];
}

const TRUMP_ROLES: readonly Role[] = ['kritisch', 'guter', 'rechte', 'trumpf'];

const countsAsTrump = (ranking: Ranking, card: Card): boolean => TRUMP_ROLES.includes(ranking.role[card]);

function leadsAsRechte(ranking: Ranking, lead: Card): boolean {
  if (ranking.role[lead] === 'rechte') return true;
  // A kritisch Weli shown for the Schlag leaves the game without Schlag cards.
  return ranking.rules.follow.kritischRechte && ranking.schlag !== 'W' && lead === schlagInTrumpf(ranking);
}

export function callsForTrumps(ranking: Ranking, lead: Card, trickNumber: number): boolean {
  switch (ranking.rules.follow.when) {
    case 'never':
      return false;
    case 'rechte-first-trick':
      return trickNumber === 1 && leadsAsRechte(ranking, lead);
    case 'rechte-led':
      return leadsAsRechte(ranking, lead);
    case 'trumpf-led':
      if (ranking.role[lead] === 'guter') return ranking.rules.follow.guterCalls;
      return leadsAsRechte(ranking, lead) || ranking.role[lead] === 'trumpf';
  }
}

/** Whether playing this card onto the lead frees the later players. */
export const endsDuty = (ranking: Ranking, card: Card): boolean =>
  ranking.rules.follow.endsAfterKritisch && ranking.role[card] === 'kritisch';

/** Whether holding this card obliges a bound player to follow. */
export const forcesFollowing = (ranking: Ranking, card: Card): boolean =>
  countsAsTrump(ranking, card) && !ranking.rules.follow.mayKeep.some((role) => role === ranking.role[card]);

/** Whether playing this card satisfies the duty, whatever lies. */
export const alwaysAnswers = (ranking: Ranking, card: Card): boolean =>
  countsAsTrump(ranking, card) || (ranking.rules.follow.linkeAllowed === true && ranking.role[card] === 'linke');

/** Where a Linke will do only if it wins: the cards from the Linken upwards. Any of them in a trick bars the Linken. */
export const answersIfWinning = (ranking: Ranking, card: Card): boolean =>
  ranking.rules.follow.linkeAllowed === 'if-winning' && !['trumpf', 'plain'].includes(ranking.role[card]);

/** Whether playing this card onto `trick` satisfies the duty. */
export const answersCall = (ranking: Ranking, card: Card, trick: readonly Card[]): boolean =>
  alwaysAnswers(ranking, card) ||
  (answersIfWinning(ranking, card) && trick.every((lying) => beats(ranking, card, lying)));

/** Why a player is free whatever they hold; null if they are bound. */
export function whyNotBound(ranking: Ranking, { trick, trickNumber, announcer }: Turn): FreedomReason | null {
  const { when, who } = ranking.rules.follow;
  if (trick.length === 0) return 'leading';
  if (when === 'never') return 'no-duty';
  const [lead, ...answers] = trick;
  if (!callsForTrumps(ranking, lead, trickNumber)) {
    return callsForTrumps(ranking, lead, 1) ? 'first-trick-only' : 'lead-does-not-call';
  }
  if (who === 'announcers' && !announcer && hasPartners(ranking.rules)) return 'only-announcers-bound';
  return answers.some((card) => endsDuty(ranking, card)) ? 'duty-ended' : null;
}

export function judgeFollowing(ranking: Ranking, turn: Turn, hand: readonly Card[]): FollowVerdict {
  const free = (reason: FreedomReason): FollowVerdict => ({ legal: [...hand], reason, forced: [] });
  const freedom = whyNotBound(ranking, turn);
  if (freedom) return free(freedom);
  const forced = hand.filter((card) => forcesFollowing(ranking, card));
  if (forced.length === 0)
    return free(hand.some((card) => countsAsTrump(ranking, card)) ? 'may-keep' : 'no-trumpf-held');
  return { legal: hand.filter((card) => answersCall(ranking, card, turn.trick)), reason: 'must-follow', forced };
}
