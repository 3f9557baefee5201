import {
  WELI,
  answersCall,
  answersIfWinning,
  deckOf,
  forcesFollowing,
  isAnnouncer,
  judgeTrick,
  playersAt,
  seatAfter,
  strongestFirst,
  whyNotBound,
  type Ranking,
} from '@/lib/engine';
import { keptName, keptRoles } from '@/lib/house/settings/conditions';
import { comparisonLines, line, roleLine, type Line } from '@/lib/language';
import type { Dispute } from './dispute';

export interface Ruling {
  winner: Line;
  why: Line[];
  duties: Line[];
}

/** Who had to follow: one line for all where nobody did, else one for each later player. */
function dutyLines(ranking: Ranking, dispute: Dispute): Line[] {
  const { cards, trickNumber, leader } = dispute;
  const { rules } = ranking;
  const [lead, ...answers] = cards;
  const general = whyNotBound(ranking, { trick: [lead], trickNumber, announcer: true });
  if (general) return [line(`reason.follow.${general}`, { lead })];

  const players = answers.map((card, index) => {
    const announcer = isAnnouncer(seatAfter(leader, index + 1, dispute), dispute);
    const freedom = whyNotBound(ranking, { trick: cards.slice(0, index + 1), trickNumber, announcer });
    const verdict = freedom ? 'free' : answersCall(ranking, card, cards.slice(0, index + 1)) ? 'followed' : 'suspect';
    return line(`referee.duty.${verdict}`, { card, number: index + 2, ended: freedom === 'duty-ended' });
  });
  const keeps = keptRoles(rules).map(keptName);
  const forcing = strongestFirst(ranking, deckOf(rules.deck))
    .filter((card) => forcesFollowing(ranking, card) && !cards.includes(card))
    .map((card) => `[${card}]`);
  const isInDoubt = players.some(({ key }) => key === 'referee.duty.suspect');
  const isLinkeInDoubt = answers.some(
    (card, index) => answersIfWinning(ranking, card) && players[index].key === 'referee.duty.suspect',
  );
  return [
    line('referee.duty.calls', {
      lead,
      keeps,
      count: keeps.length,
      onlyFirst: rules.follow.when === 'rechte-first-trick',
    }),
    ...players,
    ...(isLinkeInDoubt ? [line('referee.duty.linke-too-low')] : []),
    ...(isInDoubt ? [line('referee.duty.forcing', { forcing })] : []),
  ];
}

/** At least one card must lie. */
export function rulingOn(ranking: Ranking, dispute: Dispute): Ruling {
  const { cards } = dispute;
  const { winner, comparisons } = judgeTrick(ranking, cards);
  const why = comparisons.slice(0, 1).flatMap((closest) => comparisonLines(ranking, closest, cards[0]));
  // What the Weli counts for is the usual quarrel, even when it is not the closest rival.
  const weli = roleLine(ranking, WELI);
  if (cards.includes(WELI) && !why.some((each) => JSON.stringify(each) === JSON.stringify(weli))) why.push(weli);
  return {
    winner: line(cards.length === playersAt(dispute) ? 'task.trick.card-wins' : 'referee.leads', {
      card: cards[winner],
    }),
    why,
    duties: dutyLines(ranking, dispute),
  };
}
