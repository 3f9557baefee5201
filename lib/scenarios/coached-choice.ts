import type { Advice } from '@/lib/coach/types';
import { tellAdvice } from '@/lib/language';
import type { Evaluation, Hint } from '@/lib/scenarios/kind';

/** Whatever the coach accepts is right. */
export const coachedChoice = (advice: Advice, hints: Hint[]): Evaluation => ({
  teaches: advice.best,
  solution: advice.best.slice(0, 1),
  advice,
  hints,
  judge: ([picked]) => ({ right: advice.best.some((action) => action === picked), ...tellAdvice(advice, picked) }),
});
