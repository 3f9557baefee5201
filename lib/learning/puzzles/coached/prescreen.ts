import { leadNeeded } from '@/lib/coach/advice/puzzle-bar';
import type { Advice } from '@/lib/coach/types';
import { answerOf, glance, leadOf, type Question, type Work } from './pausable';

/** A small sample flatters the positions that pass it, so the second look asks for more than the bar does. */
const LOOKS = [
  { deals: 80, lead: 0.8 },
  { deals: 400, lead: 1.1 },
];
const SOLVED_DEALS = 200;

/** Two looks, the first very cheap. Null as soon as the lead seems too small or `fits` objects. */
export function* screen(question: Question, fits: (advice: Advice) => boolean): Work<Advice | null> {
  const needed = leadNeeded(question.position, question.about);
  let advice: Advice | null = null;
  for (const { deals, lead } of LOOKS) {
    advice = yield* glance(question, deals);
    if (leadOf(advice) < lead * needed || !fits(advice)) return null;
  }
  return advice;
}

/** Open cards are the dearest check of a card, so a small sample of them goes first. */
export function* solverAgrees(question: Question, answer: string): Work<boolean> {
  const advice = yield* glance(question, SOLVED_DEALS, { judges: 'open-cards' });
  return answerOf(advice) === answer && leadOf(advice) > 0;
}
