import {
  judgeFollowing,
  knowsAnnouncement,
  seatOnTurn,
  turnAt,
  viewOf,
  type FollowVerdict,
  type Random,
  type Rules,
} from '@/lib/engine';
import { casualGame } from '../casual-game';
import type { Draft } from '../draft';

const DIFFICULTY: Partial<Record<FollowVerdict['reason'], number>> = {
  'no-trumpf-held': 1200,
  'must-follow': 1300,
  'lead-does-not-call': 1400,
  'first-trick-only': 1600,
  'duty-ended': 1700,
  'may-keep': 1700,
};

export function legal(rules: Rules, random: Random): Draft[] {
  return casualGame(rules, random).flatMap((game): Draft[] => {
    const { ranking, table, hands } = game;
    const seat = seatOnTurn(table);
    const hand = hands[seat];
    if (table.stake.result || hand.length < 3 || !knowsAnnouncement(rules, seat)) return [];
    const { reason, legal: allowed } = judgeFollowing(ranking, turnAt(table), hand);
    const base = DIFFICULTY[reason];
    const isBound = reason === 'must-follow';
    if (!base || (isBound && allowed.length === hand.length)) return [];
    // A free choice is worth asking about only where one might feel bound.
    const strong = hand.filter((card) => ranking.role[card] !== 'plain');
    if (ranking.role[table.trick.cards[0]] === 'plain' || strong.length === 0) return [];

    const tops = strong.filter((card) => ranking.role[card] !== 'trumpf');
    const hasLinke = tops.some((card) => ranking.role[card] === 'linke');
    return [
      {
        task: { kind: 'PlayACard', position: viewOf(game, seat), goal: 'legal' },
        // Being bound has several points, so that "all of them" is not the usual answer.
        point: isBound ? `${reason} ${hasLinke} ${tops.length > Number(hasLinke)}` : reason,
        difficulty: base + (isBound ? 130 : 40) * tops.length,
      },
    ];
  });
}
