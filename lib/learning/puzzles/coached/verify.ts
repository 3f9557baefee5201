import { analyse, checkPuzzle, type Advice } from '@/lib/coach';
import { LEAST_LEAD, LEAST_STANDARD_ERRORS } from '@/lib/coach/advice/puzzle-bar';
import { checkPosition } from '@/lib/engine';
import type { Task } from '@/lib/scenarios';
import { answerOf, glance, leadOf, type Question, type Work } from './pausable';

const BAR_COST = 300;
const BATCH_COST = 30;
const ANNOUNCING_CHECKS = [
  { deals: 1_000, judges: 'cards-only' },
  { deals: 400, judges: 'open-cards' },
] as const;

/** What the page asks the coach about a task: nothing if the engine judges it. */
export function questionsOf(task: Task): Question[] {
  switch (task.kind) {
    case 'ShouldYouRaise':
    case 'HoldOrGo':
      return [{ position: task.position, about: 'stake', opponent: task.opponent }];
    case 'TwoScores':
      return [task.position.score, task.otherScore].map((score) => ({
        position: { ...task.position, score },
        about: 'stake',
        opponent: task.opponent,
      }));
    case 'WhatToAnnounce':
      return [{ position: task.position, about: task.about }];
    case 'PlayACard':
      return task.goal === 'best' ? [{ position: task.position, about: 'card' }] : [];
    default:
      return [];
  }
}

/** The bar for an announcement. Nobody has bid yet, so the opponents' thresholds play no part. */
function* clearAnnouncement(question: Question): Work<Advice | null> {
  const analysis = analyse(question.position, { about: question.about, explains: false });
  let step = analysis.next();
  for (; !step.done; step = analysis.next()) yield BATCH_COST;
  const advice = step.value;
  const isNoise = advice.options.some(({ cost, noise }) => cost < LEAST_STANDARD_ERRORS * noise);
  if (leadOf(advice) < LEAST_LEAD || isNoise) return null;
  for (const { deals, judges } of ANNOUNCING_CHECKS) {
    const again = yield* glance(question, deals, { judges });
    if (answerOf(again) !== answerOf(advice) || leadOf(again) === 0) return null;
  }
  return advice;
}

/** The advice that the page will get, at the coach's default seed, if it meets the bar for puzzles. */
export function* clearAdvice(question: Question): Work<Advice | null> {
  const { position, about, opponent } = question;
  if (about === 'schlag' || about === 'trumpf') return yield* clearAnnouncement(question);
  const { flaw, advice } = checkPuzzle(position, { about, opponent });
  yield BAR_COST;
  return flaw ? null : advice;
}

export function onlyOneFits({ position, ask }: Extract<Task, { kind: 'Deduce' }>): boolean {
  return new Set(checkPosition(position).rankings.map((ranking) => ranking[ask])).size === 1;
}

/** Whether a finished task has exactly one answer that meets the bar. */
export function* isSound(task: Task): Work<boolean> {
  if (task.kind === 'Deduce') return onlyOneFits(task);
  for (const question of questionsOf(task)) if (!(yield* clearAdvice(question))) return false;
  return true;
}
