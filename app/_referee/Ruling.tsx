import type { ReactNode } from 'react';
import { useSpeaker } from '@/app/_words/WordsProvider';
import {
  TRICK_SIZE,
  answersCall,
  isAnnouncer,
  judgeTrick,
  seatAfter,
  whyNotBound,
  type Card,
  type Ranking,
  type Seat,
} from '@/lib/engine';
import { comparisonLines, line, type Line } from '@/lib/words';
import styles from './Referee.module.css';

export interface Dispute {
  ranking: Ranking;
  cards: readonly Card[];
  trickNumber: number;
  leader: Seat;
}

/** Who had to follow: one line for all where nobody did, else one for each later player. */
function dutyLines({ ranking, cards, trickNumber, leader }: Dispute): Line[] {
  const [lead] = cards;
  const freedomAt = (index: number): ReturnType<typeof whyNotBound> =>
    whyNotBound(ranking, {
      trick: cards.slice(0, index),
      trickNumber,
      announcer: isAnnouncer(seatAfter(leader, index)),
    });
  const general = whyNotBound(ranking, { trick: [lead], trickNumber, announcer: true });
  if (general) return [line(`reason.follow.${general}`, { lead })];

  const players = cards.slice(1).map((card, index) => {
    const verdict = freedomAt(index + 1) ? 'free' : answersCall(ranking, card) ? 'followed' : 'suspect';
    return line(`referee.duty.${verdict}`, { card, number: index + 2, ended: freedomAt(index + 1) === 'duty-ended' });
  });
  const keeps = ranking.rules.follow.mayKeep.map((role) => (role === 'kritisch' ? '[kritische:acc]' : `[${role}:acc]`));
  return [line('referee.duty.calls', { lead, keeps, count: keeps.length }), ...players];
}

export function Ruling(dispute: Dispute): ReactNode {
  const { t, say } = useSpeaker();
  const { ranking, cards } = dispute;
  const { winner, comparisons } = judgeTrick(ranking, cards);
  return (
    <div className={styles.ruling}>
      <p className={styles.winner}>
        {t(cards.length === TRICK_SIZE ? 'task.trick.card-wins' : 'referee.leads', { card: cards[winner] })}
      </p>
      {comparisons.length > 0 && <p>{say(comparisonLines(ranking, comparisons[0], cards[0]))}</p>}
      <ul>
        {dutyLines(dispute).map((each, index) => (
          <li key={index}>{say(each)}</li>
        ))}
      </ul>
    </div>
  );
}
