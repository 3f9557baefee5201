import type { Advice } from '@/lib/coach/types';
import { costLines, line, percent, type Line } from '@/lib/language';
import type { Evaluation, Hint } from '@/lib/scenarios/kind';

interface Wording {
  hints: Hint[];
  /** Which of the `task.best` and `task.announce` messages apply. */
  topic: 'best' | 'announce';
  about?: 'card' | 'schlag' | 'trumpf';
  /** What an option does, in the engine's terms. */
  effectOf: (option: string) => Line[];
  /** What sets the best option above the one chosen. */
  contrast?: (chosen: string) => Line[];
}

/** A choice among cards or announcements: whatever the coach accepts is right. */
export function coachedChoice(
  advice: Advice,
  { hints, topic, about = 'card', effectOf, contrast }: Wording,
): Evaluation {
  const [top] = advice.options;
  return {
    teaches: advice.best,
    solution: [top.action],
    advice,
    hints,
    judge([picked]) {
      const chosen = advice.options.find(({ action }) => action === picked) ?? top;
      const right = advice.best.some((action) => action === picked);
      const [bestWin, chosenWin] = [top, chosen].map(({ win }) => percent(win ?? advice.win));
      const asOften = chosenWin >= bestWin;
      const values = { about, best: top.action, bestWin, chosen: chosen.action, chosenWin, asOften };
      if (right) {
        const summary = line(`task.${topic}.${chosen === top ? 'top' : 'as-good'}`, values);
        return { right, summary: [summary], why: effectOf(picked) };
      }
      return {
        right,
        summary: [line(`task.${topic}.better`, values)],
        why: [
          ...effectOf(top.action),
          ...effectOf(chosen.action),
          ...(contrast?.(chosen.action) ?? []),
          ...costLines(advice, chosen),
        ],
      };
    },
  };
}
