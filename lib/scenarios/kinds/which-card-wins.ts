import { judgeTrick, seatAfter, suitOf, teamOf } from '@/lib/engine';
import { comparisonLines, line, type Line } from '@/lib/language';
import { buttons, type Brief, type Hint } from '../kind';
import type { WhichCardWinsTask } from '../task';
import { rankingHints, rankingOnTable } from './cards-on-table';

const TEAM_OPTIONS = ['we', 'they'] as const;

export function whichCardWins(task: WhichCardWinsTask): Brief {
  const { cards, ask, leader, plain } = task;
  const ranking = rankingOnTable(task);
  const { winner, reason, comparisons } = judgeTrick(ranking, cards);
  const winningSeat = seatAfter(leader, winner);
  const right = ask === 'card' ? cards[winner] : TEAM_OPTIONS[teamOf(winningSeat)];
  const plainHints: Hint[] = [
    { line: line('task.hint.first-card') },
    { line: line('task.hint.suit-led', { suit: suitOf(cards[0]) }) },
  ];

  /** Against the card that the reader backed, else against the closest rival. */
  function explain(picked: string): Line[] {
    const comparison = comparisons.find(({ loser }) => loser === picked) ?? comparisons.at(0);
    return comparison ? comparisonLines(ranking, comparison, cards[0]) : [];
  }

  return {
    question: line(`task.trick.${ask}`),
    input:
      ask === 'card' ? { mode: 'one', options: cards } : buttons(TEAM_OPTIONS, (team) => line(`task.option.${team}`)),
    evaluation: {
      teaches: [reason],
      solution: [right],
      hints: plain ? plainHints : rankingHints(ranking),
      judge: ([picked]) => ({
        right: picked === right,
        summary: [
          line(ask === 'card' ? 'task.trick.card-wins' : 'task.trick.seat-wins', {
            card: cards[winner],
            seat: winningSeat,
          }),
        ],
        why: explain(picked),
      }),
    },
  };
}
