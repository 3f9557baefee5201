import type { Random, Rules } from '@/lib/engine';
import { areaOf, isOneQuestion, type Puzzle, type Theme } from '@/lib/learning/puzzles/puzzle';
import { quickPuzzle } from '@/lib/learning/puzzles/rule-puzzles';
import { briefOf } from '@/lib/scenarios';
import { restsOn } from '@/lib/scenarios/rests-on';
import type { PuzzleRequest } from '@/lib/learning/puzzles/draft';
import type { Wish } from './drill';

export type FindPuzzle = (
  order: PuzzleRequest,
  signal: AbortSignal,
  onProgress?: (share: number) => void,
) => Promise<Puzzle | null>;

export interface Sources {
  rules: Rules;
  replaced?: PuzzleRequest['replaced'];
  /** Empty under a club's own rules. */
  bank: readonly Puzzle[];
  find: FindPuzzle;
  isSeen: (id: string) => boolean;
  random: Random;
  /** Ends all work in the background. */
  signal: AbortSignal;
}

export interface Supply {
  take: (wish: Wish, onProgress?: (share: number) => void) => Promise<Puzzle | null>;
  /** Starts on a puzzle that is likely to be wished for, while the player thinks. */
  prepare: (wish: Wish) => void;
}

interface Job {
  result: Promise<Puzzle | null>;
  isDone: boolean;
  onProgress?: (share: number) => void;
}

const QUICK_TRIES = 150;

export function teachesIdea({ task }: Puzzle, idea: string): boolean {
  const { evaluation } = briefOf(task);
  return 'teaches' in evaluation && evaluation.teaches[0] === idea;
}

export function createSupply({ rules, replaced, bank, find, isSeen, random, signal }: Sources): Supply {
  const jobs = new Map<Theme, Job>();
  // A skipped puzzle is not stored as seen, but must not come straight back.
  const served = new Set<string>();
  const isFresh = ({ id }: Puzzle): boolean => !served.has(id) && !isSeen(id);
  const orderFor = ({ theme, difficulty, seed }: Wish): PuzzleRequest => ({
    rules,
    replaced,
    theme,
    difficulty,
    seed: seed ?? random().toString(36).slice(2),
  });

  /** A rule theme can run out of fresh puzzles, since there are only so many scores; then one comes again. */
  function quick(wish: Wish): Puzzle | null {
    let fallback: Puzzle | null = null;
    for (let tries = 0; tries < QUICK_TRIES; tries++) {
      // A rare idea may not exist at the player's level.
      const puzzle = quickPuzzle(orderFor(tries < 10 ? wish : { theme: wish.theme }));
      if (!puzzle) continue;
      const fits = !wish.review || teachesIdea(puzzle, wish.review.idea);
      if (fits && isFresh(puzzle)) return puzzle;
      if (fits || !fallback) fallback = puzzle;
    }
    return fallback;
  }

  function fromBank({ theme, difficulty = 1500 }: Wish): Puzzle | undefined {
    const distance = (puzzle: Puzzle): number => Math.abs(puzzle.difficulty - difficulty);
    return bank
      .filter((puzzle) => puzzle.theme === theme && isFresh(puzzle) && !restsOn(puzzle.task, replaced))
      .sort((a, b) => distance(a) - distance(b))[0];
  }

  function start(wish: Wish): Job {
    const job: Job = { isDone: false, result: find(orderFor(wish), signal, (share) => job.onProgress?.(share)) };
    job.result.then(
      () => (job.isDone = true),
      // Whoever waits for the job hears of its failure; nobody else needs to.
      () => jobs.get(wish.theme) === job && jobs.delete(wish.theme),
    );
    return job;
  }

  async function coached(wish: Wish, onProgress?: Job['onProgress']): Promise<Puzzle | null> {
    const prepared = wish.seed ? undefined : jobs.get(wish.theme);
    const banked = wish.seed ? undefined : fromBank(wish);
    if (banked && !prepared?.isDone) return banked;
    // A whole game takes long to find, and is worth playing even without one clear lesson.
    const hurry = isOneQuestion(wish.theme)
      ? null
      : () => find({ ...orderFor(wish), hurried: true }, signal, onProgress);
    if (hurry && !prepared?.isDone) return hurry();
    if (prepared) jobs.delete(wish.theme);
    const job = prepared ?? start(wish);
    job.onProgress = onProgress;
    return (await job.result) ?? banked ?? hurry?.() ?? null;
  }

  return {
    async take(wish, onProgress) {
      const puzzle = areaOf(wish.theme) === 'rules' ? quick(wish) : await coached(wish, onProgress);
      if (puzzle) served.add(puzzle.id);
      return puzzle;
    },
    prepare(wish) {
      const isBusy = [...jobs.values()].some((job) => !job.isDone);
      if (areaOf(wish.theme) !== 'rules' && !wish.seed && !isBusy && !jobs.has(wish.theme))
        jobs.set(wish.theme, start(wish));
    },
  };
}
