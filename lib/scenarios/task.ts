import type { Opponent } from '@/lib/coach/types';
import type { Announcement, CallMove, Card, Position, Rank, Role, Rules, Score, Seat, Suit, Team } from '@/lib/engine';

/** Loose cards under an announcement. */
export interface CardsOnTable extends Announcement {
  rules: Rules;
  cards: readonly Card[];
  /** Every card is plain, and the announcement is not shown: for readers who have not met it yet. */
  plain?: boolean;
}

export interface FindCardTask extends CardsOnTable {
  kind: 'FindCard';
  find: Card | Suit | Rank | Role;
}

export interface WhichCardWinsTask extends CardsOnTable {
  kind: 'WhichCardWins';
  /** Counted from the reader, who is 0. */
  leader: Seat;
  ask: 'card' | 'team';
}

export interface RankCardsTask extends CardsOnTable {
  kind: 'RankCards';
}

export interface PlayACardTask {
  kind: 'PlayACard';
  position: Position;
  /** For `best` the coach judges. */
  goal: 'cheapest' | 'legal' | 'best';
}

export interface WhatToAnnounceTask {
  kind: 'WhatToAnnounce';
  position: Position;
  about: 'schlag' | 'trumpf';
}

export interface DeduceTask {
  kind: 'Deduce';
  /** A blind partner's. */
  position: Position;
  ask: 'schlag' | 'trumpf';
}

export interface BiddingTask {
  kind: 'ShouldYouRaise' | 'HoldOrGo';
  position: Position;
  opponent: Opponent;
}

export interface MayYouRaiseTask {
  kind: 'MayYouRaise';
  position: Position;
}

/** One raise or hold decision, at the position's score and at another. */
export interface TwoScoresTask {
  kind: 'TwoScores';
  position: Position;
  otherScore: Score;
  opponent: Opponent;
}

/** A score on the Tafel; the reader is in team 0. */
export interface OnTheTafel {
  rules: Rules;
  score: Score;
}

export interface IsGespanntTask extends OnTheTafel {
  kind: 'IsGespannt';
  ask: 'who' | 'bid' | 'value';
}

export interface WhatIsWrittenTask extends OnTheTafel {
  kind: 'WhatIsWritten';
  calls: readonly CallMove[];
  /** Who takes three tricks, if nobody gives up. */
  winner?: Team;
}

/** One question, complete and as plain data. It holds no answer. */
export type Task =
  | FindCardTask
  | WhichCardWinsTask
  | RankCardsTask
  | PlayACardTask
  | WhatToAnnounceTask
  | DeduceTask
  | BiddingTask
  | MayYouRaiseTask
  | TwoScoresTask
  | IsGespanntTask
  | WhatIsWrittenTask;

export type KindName = Task['kind'];

export const rulesOfTask = (task: Task): Rules => ('position' in task ? task.position.rules : task.rules);
