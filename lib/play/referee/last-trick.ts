import { isBlind, mayOpenInLastTrick, type Card, type Ranking } from '@/lib/engine';
import { line, type Line } from '@/lib/language';

/** If these cards are the fifth trick: who could raise with theirs, and how a challenge would end. */
export function lastTrickLines(ranking: Ranking, cards: readonly Card[]): Line[] {
  const { lastTrickLimit, limitEveryRaise } = ranking.rules.bidding;
  const challenge = lastTrickLimit === 'challenge';
  return [
    ...cards.map((card) =>
      line('referee.limit.card', { card, challenge, meets: mayOpenInLastTrick(ranking, cards[0], card) }),
    ),
    line('referee.limit.binds', { every: limitEveryRaise, blind: isBlind(ranking.rules) }),
  ];
}
