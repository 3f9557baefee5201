import type { Opponent } from '@/lib/coach/types';
import { isCallMove, makesOffer } from '@/lib/engine';
import { puzzleOf } from '@/lib/learning/puzzles/draft';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import type { Puzzle } from '@/lib/learning/puzzles/puzzle';
import { writeLink } from '@/lib/storage/link';
import type { Attempt } from '@/lib/learning/training/attempt';
import { isError } from './skill-and-luck';
import type { Decision, Judged } from './decisions';

/** A position from the table has no estimate of its own. */
const MIDDLING = 1500;

/** A slip is too close a call to be drilled. */
export const isMistake = (decision: Judged): boolean => isError(decision) && decision.option.grade !== 'slip';

export function puzzleFrom({ about, action, position }: Decision, opponent: Opponent): Puzzle {
  const difficulty = MIDDLING;
  if (about === 'card')
    return puzzleOf('winning-card', { task: { kind: 'PlayACard', position, goal: 'best' }, difficulty });
  if (about !== 'stake') return puzzleOf('announce', { task: { kind: 'WhatToAnnounce', position, about }, difficulty });
  if (makesOffer(action) || action === 'stay')
    return puzzleOf('raise', { task: { kind: 'ShouldYouRaise', position, opponent }, difficulty });
  // An offer that nobody called comes from being gespannt.
  const theme = position.history.some(isCallMove) ? 'hold' : 'gespannt-decision';
  return puzzleOf(theme, { task: { kind: 'HoldOrGo', position, opponent }, difficulty });
}

/** A mistake at the table as the trainer files it. */
export function attemptFrom(decision: Judged, opponent: Opponent, at: number): Attempt {
  const puzzle = puzzleFrom(decision, opponent);
  return {
    at,
    puzzle: puzzle.id,
    theme: puzzle.theme,
    difficulty: puzzle.difficulty,
    idea: decision.advice.best[0],
    right: false,
    hinted: false,
    setting: 'table',
    link: writeLink(PUZZLE_LINK, puzzle),
  };
}
