import { RuleError, attempt } from '@/lib/engine';
import type { Difference } from '@/lib/house/compare';
import { briefOf, type Task } from '@/lib/scenarios';

/** Null for a task that cannot arise. */
function solutionOf(task: Task): string | null {
  const brief = attempt(() => briefOf(task));
  return brief instanceof RuleError || !('solution' in brief.evaluation) ? null : brief.evaluation.solution.join();
}

/** For a guest at their table: the examples in which the answer from home would be wrong, each once. */
export function guestQuiz(differences: readonly Difference[]): { home: Task; away: Task }[] {
  const questions = differences.flatMap(({ ours, theirs }) => {
    // The engine does not know a clause, so its answer could contradict one.
    if (ours.clauses.length + theirs.clauses.length > 0) return [];
    const [home, away] = [ours.example?.task?.(), theirs.example?.task?.()];
    if (!home || !away) return [];
    const [habit, right] = [solutionOf(home), solutionOf(away)];
    return habit !== null && right !== null && habit !== right ? [{ home, away }] : [];
  });
  return [...new Map(questions.map((question) => [JSON.stringify(question.away), question])).values()];
}
