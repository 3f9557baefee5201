import { findPuzzle } from '@/app/_coach/client';
import { storeOf } from '@/app/_storage/useStored';
import type { Rules } from '@/lib/engine';
import { presetOf } from '@/lib/house/presets';
import { loadBank } from '@/lib/puzzles/bank';
import { themesFor } from '@/lib/puzzles/offered';
import type { Theme } from '@/lib/puzzles/puzzle';
import { SETTINGS } from '@/lib/storage/settings';
import { wishFor, type Drill, type Wish } from '@/lib/training/drill';
import { createSupply } from '@/lib/training/supply';
import { TRAINING, hasSeen } from '@/lib/training/training';
import type { TrainerInput } from '@/machines/trainer';

// The Swedish locale writes dates as 2026-12-24.
const today = (): string => new Date().toLocaleDateString('sv');

/** Chooses and fetches a drill's puzzles, each time getting the one after ready. */
export async function createServer(drill: Drill, rules: Rules, signal: AbortSignal): Promise<TrainerInput['serve']> {
  const store = storeOf(TRAINING);
  const preset = presetOf(rules);
  // Without the bank the puzzles only take longer.
  const bank = preset ? await loadBank(preset).catch(() => []) : [];
  const supply = createSupply({
    rules,
    bank,
    signal,
    find: findPuzzle,
    random: Math.random,
    isSeen: (id) => hasSeen(store.read(), id),
  });
  let previous: Theme | null = null;
  let planned: Wish | null = null;

  function wish(run: number): Wish | null {
    const { level } = storeOf(SETTINGS).read();
    return wishFor(
      drill,
      { training: store.read(), offered: themesFor(rules), level, run, previous, now: Date.now(), day: today() },
      Math.random,
    );
  }

  return async (run, onProgress) => {
    // What is due changes with the answer just given, so a review is never planned ahead; nor is a new run's start.
    const wanted = planned && !planned.review && run > 0 ? planned : wish(run);
    planned = null;
    if (!wanted) return 'nothing-left';
    const puzzle = await supply.take(wanted, onProgress);
    previous = wanted.theme;
    if (!puzzle) return 'not-found';
    if (bank.includes(puzzle))
      store.update((training) => ({ ...training, seenInBank: [...training.seenInBank, puzzle.id] }));
    planned = wish(run + 1);
    if (planned) supply.prepare(planned);
    return { puzzle, isReview: wanted.review !== undefined };
  };
}
