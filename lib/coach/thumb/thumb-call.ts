import {
  HAND_SIZE,
  checkPosition,
  hasPartners,
  otherTeam,
  partieAtStake,
  partnerOf,
  partnersShare,
  playedBy,
  seatAfter,
  signsStillHeld,
  teamOf,
  winnerOf,
  type Card,
  type Position,
  type Role,
  type Situation,
} from '@/lib/engine';
import { plainCallOf, type ThumbCall, type Verdict } from '../types';
import { countOf, neededToHold, neededToRaise, thumbRulesOf, type Holding } from './thumb-rules';

/** The roles of the partner's cards in hand; null unless signs or a look have told of them. */
export function partnerRoles({ position, table, held, rankings: [ranking] }: Situation): Role[] | null {
  const partner = partnerOf(position.seat);
  const played = playedBy(table, partner);
  const hasLooked = partnersShare(position.rules) === 'look' && held[partner].length + played.length === HAND_SIZE;
  const roles = held[partner].map((card) => ranking.role[card]);
  if (hasLooked) return roles;
  if (!position.signs) return null;
  const { cards, linke, trumps } = signsStillHeld(ranking, position.signs, played);
  return [
    ...[...cards, ...(trumps?.cards ?? [])].map((card) => ranking.role[card]),
    ...Array<Role>(linke).fill('linke'),
    ...Array<Role>(trumps?.small ?? 0).fill('trumpf'),
  ];
}

/** The team's own card that holds the trick, if it has one. */
export function leadingCards({ position, table, rankings: [ranking] }: Situation): Card[] {
  const { cards, leader } = table.trick;
  if (cards.length === 0) return [];
  const best = winnerOf(ranking, cards);
  return teamOf(seatAfter(leader, best)) === teamOf(position.seat) ? [cards[best]] : [];
}

export function holdingOf(situation: Situation): Holding {
  const { position, table, rankings } = situation;
  const own = [...position.hand, ...leadingCards(situation)].map((card) => rankings[0].role[card]);
  const partner = partnerRoles(situation);
  return {
    roles: [...own, ...(partner ?? [])],
    tricks: table.won[teamOf(position.seat)],
    knowsPartner: partner !== null,
  };
}

/** What the Faustregeln say to a seat that may raise or must answer. Null for a blind seat, which cannot count, and for two players, since they are fitted for four. */
export function thumbCall(position: Position): ThumbCall | null {
  if (!position.trumpf || !hasPartners(position.rules)) return null;
  const situation = checkPosition(position);
  const { stake } = situation.table;
  const [team, thumb, holding] = [teamOf(position.seat), thumbRulesOf(position.rules), holdingOf(situation)];
  const count = countOf(thumb, holding);
  if (stake.offer) {
    const needed = neededToHold(thumb, holding.tricks, Math.max(0, stake.raisers.length - 1));
    if (partieAtStake(stake, team)) return { action: 'hold', by: 'score', count };
    return { action: count >= needed ? 'hold' : 'go', by: 'count', count };
  }
  const needed = neededToRaise(thumb, holding.tricks, stake.raisers.length);
  if (partieAtStake(stake, otherTeam(team))) return { action: 'stay', by: 'score', count };
  if (partieAtStake(stake, team)) return { action: 'raise', by: 'score', count };
  return { action: count >= needed ? 'raise' : 'stay', by: holding.tricks > 0 ? 'count' : 'no-trick', count };
}

/** What the Faustregeln say, if the coach does not accept it. */
export function exceptionIn(position: Position, { best }: Verdict): ThumbCall | undefined {
  const call = thumbCall(position);
  return call && !best.some((action) => plainCallOf(action) === call.action) ? call : undefined;
}
