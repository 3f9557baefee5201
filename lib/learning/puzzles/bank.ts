import type { Position, Rules } from '@/lib/engine';
import { PRESETS, type PresetId } from '@/lib/house/settings/presets';
import type { Task } from '@/lib/scenarios';
import { puzzleOf } from './draft';
import type { Puzzle } from './puzzle';

/** A puzzle as the bank's files hold it: without its id and its rules, which follow from the rest. */
export interface BankedPuzzle extends Pick<Puzzle, 'theme' | 'difficulty' | 'sequel'> {
  task: { position: Omit<Position, 'rules'> };
}

const FILES: Record<PresetId, () => Promise<{ default: unknown }>> = {
  standard: () => import('@/content/puzzles/standard.json'),
  bayern: () => import('@/content/puzzles/bayern.json'),
  tirol: () => import('@/content/puzzles/tirol.json'),
  'tirol-kritisch': () => import('@/content/puzzles/tirol-kritisch.json'),
  suedtirol: () => import('@/content/puzzles/suedtirol.json'),
  'suedtirol-blind': () => import('@/content/puzzles/suedtirol-blind.json'),
  ladinisch: () => import('@/content/puzzles/ladinisch.json'),
};

export const entryText = ({ theme, difficulty, task, sequel }: Puzzle): string =>
  JSON.stringify({ theme, difficulty, task, sequel }, (key, value: unknown) => (key === 'rules' ? undefined : value));

const puzzleFrom = ({ theme, task, ...rest }: BankedPuzzle, rules: Rules): Puzzle =>
  puzzleOf(theme, { ...rest, task: { ...task, position: { ...task.position, rules } } as Task });

/** The verified puzzles that ship with a preset, for the themes that take time to generate. */
export async function loadBank(preset: PresetId): Promise<Puzzle[]> {
  // JSON widens every literal. `scripts/puzzle-bank.ts check` holds each entry against the engine and the coach.
  const entries = (await FILES[preset]()).default as BankedPuzzle[];
  return entries.map((entry) => puzzleFrom(entry, PRESETS[preset]));
}
