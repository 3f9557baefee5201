import type { Advice } from '@/lib/coach/types';
import type { Brief, CoachQuestion, Evaluation } from './kind';
import { bidding } from './kinds/bidding';
import { findCard } from './kinds/find-card';
import { isGespannt } from './kinds/is-gespannt';
import { playACard } from './kinds/play-a-card';
import { rankCards } from './kinds/rank-cards';
import { whatIsWritten } from './kinds/what-is-written';
import { whichCardWins } from './kinds/which-card-wins';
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
    case 'IsGespannt':
      return isGespannt(task);
    case 'WhatIsWritten':
      return whatIsWritten(task);
  }
}

export type AskCoach = (question: CoachQuestion, signal: AbortSignal) => Promise<Advice>;

export async function evaluate({ evaluation }: Brief, askCoach: AskCoach, signal: AbortSignal): Promise<Evaluation> {
  return 'question' in evaluation ? evaluation.withAdvice(await askCoach(evaluation.question, signal)) : evaluation;
}
