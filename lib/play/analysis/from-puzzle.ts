import { areaOf, type Puzzle } from '@/lib/learning/puzzles/puzzle';
import { nothingEntered, type EnteredPosition } from './entered-position';

/** The puzzle as the analysis page takes it. A question about the rules leaves the coach nothing to weigh. */
export function analysisOf({ theme, task }: Puzzle): EnteredPosition | null {
  if (areaOf(theme) === 'rules' || !('position' in task)) return null;
  const { position } = task;
  return { position, opponent: 'opponent' in task ? task.opponent : nothingEntered(position.rules).opponent };
}
