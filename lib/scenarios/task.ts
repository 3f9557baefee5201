import type { Opponent } from '@/lib/coach/types';
import type {
  Announcement,
  CallMove,
  Card,
  Chair,
  Penalty,
  Position,
  Rank,
  Role,
  Rules,
  Score,
  Seat,
  Suit,
  Team,
} from '@/lib/engine';
import type { ClubSigns } from '@/lib/house/signs/signals';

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

/** `cards` is the hand that is signalled: the partner's to read, the reader's own to give. */
export interface SignsTask extends CardsOnTable {
  kind: 'ReadSigns' | 'GiveSigns';
  club: ClubSigns;
}

/** The partner's signs are acted out, not named. With an opponent it asks for a call, else for the best card. */
export type UseSignsTask = { kind: 'UseSigns'; position: Position; club: ClubSigns } & (
  { about: 'stake'; opponent: Opponent } | { about: 'card' }
);

export interface StillOutTask {
  kind: 'StillOut';
  position: Position;
}

export interface ClaimCardsTask extends CardsOnTable {
  kind: 'ClaimCards';
  claim: 'schlecken' | 'maschine';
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

export const DUTIES = ['deal', 'cut', 'schlag', 'trumpf', 'lead'] as const;

export interface WhoseTurnTask {
  kind: 'WhoseTurn';
  rules: Rules;
  /** Counted from the reader, who is 0. */
  dealer: Chair;
  duty: (typeof DUTIES)[number];
  /** Asks about the game after the one that `dealer` deals. */
  nextGame: boolean;
}

export interface PenaltyTask extends OnTheTafel {
  kind: 'WhatAPenaltyCosts';
  offender: Team;
  penalty: Penalty;
}

export interface EveningTask {
  kind: 'WhoHasTheEvening';
  rules: Rules;
  /** The final score of each Partie, the reader's side first. */
  partien: readonly Score[];
}

/** One question, complete and as plain data. It holds no answer. */
export type Task =
  | FindCardTask
  | WhichCardWinsTask
  | RankCardsTask
  | PlayACardTask
  | WhatToAnnounceTask
  | DeduceTask
  | SignsTask
  | UseSignsTask
  | StillOutTask
  | ClaimCardsTask
  | BiddingTask
  | MayYouRaiseTask
  | TwoScoresTask
  | WhoseTurnTask
  | PenaltyTask
  | EveningTask
  | IsGespanntTask
  | WhatIsWrittenTask;

export type KindName = Task['kind'];

export const rulesOfTask = (task: Task): Rules => ('position' in task ? task.position.rules : task.rules);
