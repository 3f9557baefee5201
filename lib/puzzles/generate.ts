import type { PuzzleRequest } from './draft';
import type { Puzzle } from './puzzle';
import { quickPuzzle } from './quick';

export type { PuzzleRequest };

export function* generatePuzzle(request: PuzzleRequest): Generator<number, Puzzle | null> {
  yield 0;
  return quickPuzzle(request);
}
