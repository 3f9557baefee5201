import { RuleError, attempt, type Rules } from '@/lib/engine';
import { PRESETS, type PresetId } from '@/lib/house/settings/presets';
import { RECIPES } from './coached/recipes';
import { isSound } from './coached/verify';
import { finish } from './coached/pausable';
import { clearLesson } from './coached/whole-game';
import { generatePuzzle } from './generate';
import { isOffered, themesFor } from './offered';
import type { Puzzle, Theme } from './puzzle';
import { checkPlayable, quietLine, wholeGameOf } from './whole-game/steps';

const USUAL_COUNT = 4;
const COUNTS: Partial<Record<Theme, number>> = { raise: 8, hold: 8, 'whole-game': 5 };
const AIMS = { from: 1300, to: 1800 };
const SEEDS_TRIED = 4;

export const bankThemes = (rules: Rules): Theme[] => themesFor(rules).filter((theme) => theme in RECIPES);
export const bankCount = (theme: Theme): number => COUNTS[theme] ?? USUAL_COUNT;

/** The answers take turns, and the difficulties are spread. */
function bankPuzzle(preset: PresetId, theme: Theme, index: number): Puzzle {
  const wants = RECIPES[theme]?.wants ?? [];
  const difficulty = AIMS.from + ((AIMS.to - AIMS.from) * index) / (bankCount(theme) - 1);
  for (let round = 0; round < SEEDS_TRIED; round++) {
    const request = { rules: PRESETS[preset], theme, seed: `bank ${preset} ${index} ${round}`, difficulty };
    const puzzle = finish(generatePuzzle(request, wants[index % wants.length], 'any'));
    if (puzzle) return puzzle;
  }
  throw new Error(`Found no puzzle ${index + 1} of the theme "${theme}" under "${preset}".`);
}

export const makeTheme = (preset: PresetId, theme: Theme): Puzzle[] =>
  Array.from({ length: bankCount(theme) }, (_, index) => bankPuzzle(preset, theme, index))
    // By id, so that a puzzle's place says nothing about its answer.
    .sort((a, b) => (a.id < b.id ? -1 : 1));

/** Why a stored puzzle may no longer be shown, or null. */
export function faultOf(puzzle: Puzzle, rules: Rules): string | null {
  if (!isOffered(rules, puzzle.theme)) return 'its theme is not offered';
  const sound = attempt(() => {
    checkPlayable(puzzle);
    const game = wholeGameOf(puzzle);
    return game ? finish(clearLesson(quietLine(game))) !== null : finish(isSound(puzzle.task));
  });
  if (sound instanceof RuleError) return `the engine refuses it (${sound.message})`;
  return sound ? null : 'it does not meet the bar';
}
