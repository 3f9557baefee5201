import type { Advice } from '@/lib/coach/types';
import type { Brief, CoachQuestion, Evaluation } from './kind';
import { bidding } from './kinds/bidding';
import { claimCards } from './kinds/claim-cards';
import { deduce } from './kinds/deduce';
import { whoHasTheEvening } from './kinds/evening';
import { findCard } from './kinds/find-card';
import { isGespannt } from './kinds/is-gespannt';
import { mayYouRaise } from './kinds/may-you-raise';
import { whatAPenaltyCosts } from './kinds/penalty';
import { playACard } from './kinds/play-a-card';
import { rankCards } from './kinds/rank-cards';
import { decideBySigns, signs } from './kinds/signs';
import { stillOut } from './kinds/still-out';
import { twoScores } from './kinds/two-scores';
import { whatIsWritten } from './kinds/what-is-written';
import { whatToAnnounce } from './kinds/what-to-announce';
import { whichCardWins } from './kinds/which-card-wins';
import { whoseTurn } from './kinds/whose-turn';
import type { Task } from './task';

/** Throws the engine's refusal if the task is impossible. */
export function briefOf(task: Task): Brief {
  switch (task.kind) {
    case 'FindCard':
      return findCard(task);
    case 'WhichCardWins':
      return whichCardWins(task);
    case 'RankCards':
      return rankCards(task);
    case 'PlayACard':
      return playACard(task);
    case 'ShouldYouRaise':
    case 'HoldOrGo':
      return bidding(task);
    case 'TwoScores':
      return twoScores(task);
    case 'WhatToAnnounce':
      return whatToAnnounce(task);
    case 'ReadSigns':
    case 'GiveSigns':
      return signs(task);
    case 'UseSigns':
      return decideBySigns(task);
    case 'StillOut':
      return stillOut(task);
    case 'ClaimCards':
      return claimCards(task);
    case 'Deduce':
      return deduce(task);
    case 'MayYouRaise':
      return mayYouRaise(task);
    case 'WhoseTurn':
      return whoseTurn(task);
    case 'WhatAPenaltyCosts':
      return whatAPenaltyCosts(task);
    case 'WhoHasTheEvening':
      return whoHasTheEvening(task);
    case 'IsGespannt':
      return isGespannt(task);
    case 'WhatIsWritten':
      return whatIsWritten(task);
  }
}

export type AskCoach = (question: CoachQuestion, signal: AbortSignal) => Promise<Advice>;

export async function evaluate(brief: Brief, askCoach: AskCoach, signal: AbortSignal): Promise<Evaluation> {
  let { evaluation } = brief;
  while ('question' in evaluation) evaluation = evaluation.withAdvice(await askCoach(evaluation.question, signal));
  return evaluation;
}
