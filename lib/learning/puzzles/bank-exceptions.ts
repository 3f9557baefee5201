import { rulesOfTask } from '@/lib/scenarios';
import { breaksThumb } from './coached/difficulty';
import { answerOf, finish, glance } from './coached/pausable';
import { questionsOf } from './coached/verify';
import { generatePuzzle } from './generate';
import { areaOf, isOneQuestion, type Puzzle, type Theme } from './puzzle';

/** At least this share of a bank's bidding puzzles are positions where the Faustregeln give the wrong answer. */
export const EXCEPTION_SHARE = 0.25;
/** A puzzle's answer is clear, so a glance finds it. */
const GLANCE_DEALS = 240;

export const countsForExceptions = (theme: Theme): boolean => areaOf(theme) === 'bidding' && isOneQuestion(theme);

export const isExceptionPuzzle = ({ task }: Puzzle): boolean =>
  questionsOf(task).some((question) => breaksThumb(question.position, finish(glance(question, GLANCE_DEALS))));

/** An exception with the same theme and answer. Null where those are too rare to search for: all but raises and answers. */
function exceptionLike({ id, theme, task }: Puzzle): Puzzle | null {
  const answer = answerOf(finish(glance(questionsOf(task)[0], GLANCE_DEALS)));
  if (answer === 'stay' || !['raise', 'hold', 'counter-raise'].includes(theme)) return null;
  return finish(generatePuzzle({ rules: rulesOfTask(task), theme, seed: `exception ${id}` }, answer, 'only'));
}

/** The same bank, with as many puzzles swapped for exceptions as their share needs. */
export function withEnoughExceptions(
  bank: readonly Puzzle[],
  { isException, findLike } = { isException: isExceptionPuzzle, findLike: exceptionLike },
): Puzzle[] {
  const bidding = bank.filter(({ theme }) => countsForExceptions(theme));
  const usual = bidding.filter((puzzle) => !isException(puzzle));
  let missing = Math.ceil(EXCEPTION_SHARE * bidding.length) - (bidding.length - usual.length);
  const swapped = bank.map((puzzle) => {
    const exception = missing > 0 && usual.includes(puzzle) && findLike(puzzle);
    if (exception) missing--;
    return exception || puzzle;
  });
  if (missing > 0) throw new Error(`The bank lacks ${missing} exceptions to the Faustregeln.`);
  return swapped;
}
