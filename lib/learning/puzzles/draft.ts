import type { Rules, SettingKey } from '@/lib/engine';
import type { Task } from '@/lib/scenarios';
import { puzzleId } from './id';
import type { Puzzle, Theme } from './puzzle';

export interface PuzzleRequest {
  rules: Rules;
  /** The settings that a club's clauses replace. The puzzle rests on none of them. */
  replaced?: readonly SettingKey[];
  theme: Theme;
  seed: number | string;
  /** Aimed at where that is cheap, never promised. */
  difficulty?: number;
  /** The reader is waiting, so a whole game is taken without the check that its lesson is clear. */
  hurried?: boolean;
}

/** A task that could become a puzzle. */
export interface Draft {
  task: Task;
  difficulty: number;
  /** What it shows. Every point is drawn about equally often, however rare it is at the table. */
  point: string;
}

export const puzzleOf = (theme: Theme, { task, difficulty, sequel }: Omit<Puzzle, 'id' | 'theme'>): Puzzle => ({
  id: puzzleId(task),
  theme,
  difficulty: Math.round(difficulty / 10) * 10,
  task,
  ...(sequel && { sequel }),
});
