import { RuleError, attempt, type Card, type Random, type Rules } from '@/lib/engine';
import { briefOf, type Task } from '@/lib/scenarios';
import { refusalLine, type Line } from '@/lib/words';

/** How a situation comes out at one table. */
export interface Outcome {
  /** Equal exactly when two tables treat the situation alike. */
  gist: string;
  lines: Line[];
  /** The right answer, where the situation is a task. */
  answer?: string;
}

/** One situation, to be put to any table; null where it cannot arise. */
export interface Probe {
  outcomeAt: (rules: Rules) => Outcome | null;
  shown: { taskAt: (rules: Rules) => Task } | { line: Line; cards: readonly Card[] };
}

/** Draws a situation that may well tell these two tables apart. */
export type ProbeMaker = (random: Random, tables: readonly [Rules, Rules]) => Probe;

/** `gistOf` can tell apart two outcomes that have the same right answer. */
export function taskProbe(taskAt: (rules: Rules) => Task, gistOf: (rules: Rules) => string = () => ''): Probe {
  function outcomeAt(rules: Rules): Outcome | null {
    const brief = attempt(() => briefOf(taskAt(rules)));
    if (brief instanceof RuleError || !('judge' in brief.evaluation)) return null;
    const { solution, judge } = brief.evaluation;
    const { summary, why } = judge(solution);
    const answer = solution.join();
    return { gist: answer + gistOf(rules), answer, lines: [...summary, ...why] };
  }
  return { outcomeAt, shown: { taskAt } };
}

/** A situation told in a sentence; the engine's refusal is an outcome too. */
export function toldProbe(line: Line, cards: readonly Card[], lineAt: (rules: Rules) => Line): Probe {
  function outcomeAt(rules: Rules): Outcome {
    const told = attempt(() => lineAt(rules));
    const outcome = told instanceof RuleError ? refusalLine(told.refusal) : told;
    return { gist: told instanceof RuleError ? told.refusal.code : JSON.stringify(told), lines: [outcome] };
  }
  return { outcomeAt, shown: { line, cards } };
}
