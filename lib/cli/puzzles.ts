import { seededRandom, shuffled, type Rules, type SettingKey } from '@/lib/engine';
import { generatePuzzle } from '@/lib/learning/puzzles/generate';
import { unmetNeed, type Need } from '@/lib/learning/puzzles/offered';
import { THEMES, isTheme, type Puzzle, type Theme } from '@/lib/learning/puzzles/puzzle';
import { isAbout, themesTaught } from '@/lib/learning/puzzles/taught';
import { hasQuestion, questionOf } from '@/lib/learning/puzzles/cli-question';
import type { CliQuestion } from '@/lib/scenarios';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { CliError } from './cli-error';
import { QUESTIONS } from './questions';

export interface PuzzlesOptions {
  rules: Rules;
  /** The settings that the file's clauses replace. */
  replaced?: SettingKey[];
  theme?: string;
  count: number;
  seed: string;
}

export interface PuzzleLine extends Omit<Puzzle, 'task'> {
  question: CliQuestion;
  answer: object;
}

/** A theme counts as used up after this many repeats in a row. */
const MOST_REPEATS = 200;
/** A search that finds nothing takes far longer than a repeat. */
const MOST_EMPTY_SEARCHES = 3;

const LACKING: Record<Need, string> = {
  'duty-to-follow': 'nobody ever has to follow',
  'first-raise': 'a raise to 3 never changes who wins the Partie',
  'later-raise': 'a second raise is not allowed, or never changes who wins the Partie',
  'any-raise': 'no raise ever changes who wins the Partie',
  'gespannt-choice': 'a gespannt team never has a real choice between holding and going',
  'second-score': 'the first game already makes its winners gespannt',
  signs: 'partners give no signs',
  'chosen-announcement': 'nobody chooses Schlag or Trumpf',
  'blind-play': 'everyone knows Schlag and Trumpf',
  'four-players': 'it is set for four players only',
};

function themesAsked({ rules, replaced, theme }: PuzzlesOptions): Theme[] {
  const usable = themesTaught(rules, replaced).filter(hasQuestion);
  if (theme === undefined) return usable;
  const instead = `use one of ${usable.join(', ')}`;
  if (!isTheme(theme)) throw new CliError('unknown-theme', `"${theme}" is no theme; ${instead}`);
  if (!hasQuestion(theme))
    throw new CliError('no-question', `The theme "${theme}" has no single "ask" question; ${instead}`);
  if (isAbout(theme, replaced))
    throw new CliError('theme-not-offered', `The theme "${theme}" rests on a rule that a clause replaces; ${instead}`);
  const need = unmetNeed(rules, theme);
  if (need)
    throw new CliError(
      'theme-not-offered',
      `The theme "${theme}" does not arise under these rules, since ${LACKING[need]}; ${instead}`,
    );
  return [theme];
}

export const ASKABLE_THEMES = THEMES.filter(hasQuestion);

/** Tasks that differ can still come down to one question, so it is the question that must be new. */
function* linesOf(theme: Theme, { rules, replaced, seed }: PuzzlesOptions, asked: Set<string>): Generator<PuzzleLine> {
  let [repeats, empty] = [0, 0];
  for (let draw = 0; repeats < MOST_REPEATS && empty < MOST_EMPTY_SEARCHES; draw++) {
    const puzzle = finish(generatePuzzle({ rules, replaced, theme, seed: `${seed}/${draw}` }));
    const question = puzzle && questionOf(puzzle.task);
    const text = JSON.stringify(question);
    if (!puzzle) empty++;
    else if (!question || asked.has(text)) repeats++;
    else {
      [repeats, empty] = [0, 0];
      asked.add(text);
      const answer = QUESTIONS[question.ask](JSON.parse(text));
      yield { id: puzzle.id, theme, difficulty: puzzle.difficulty, question, answer };
    }
  }
}

/** The themes take turns. A longer run with the same seed starts with the shorter one. */
export function* puzzleLines(options: PuzzlesOptions): Generator<PuzzleLine> {
  const asked = new Set<string>();
  const themes = shuffled(themesAsked(options), seededRandom(options.seed));
  const turns = themes.map((theme) => linesOf(theme, options, asked));
  while (asked.size < options.count) {
    const lines = turns.shift();
    if (!lines)
      throw new CliError('too-few', `Found only ${asked.size} different puzzles of ${options.count} under these rules`);
    const next = lines.next();
    if (next.done) continue;
    turns.push(lines);
    yield next.value;
  }
}
