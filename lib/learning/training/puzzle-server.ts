import type { Random, Rules, SettingKey } from '@/lib/engine';
import { presetOf, sameRules } from '@/lib/house/settings/presets';
import { loadBank } from '@/lib/learning/puzzles/bank';
import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { areaOf, type Puzzle, type Theme } from '@/lib/learning/puzzles/puzzle';
import { themesTaught } from '@/lib/learning/puzzles/taught';
import { rulesOfTask } from '@/lib/scenarios';
import { restsOn } from '@/lib/scenarios/rests-on';
import { readLink } from '@/lib/storage/link';
import type { Store } from '@/lib/storage/store';
import { dayOf } from '@/lib/house/dates';
import { wishFor, type Drill, type Level, type Wish } from './drill';
import type { Serve } from './sitting';
import { createSupply, teachesIdea, type FindPuzzle, type Supply } from './supply';
import { hasSeen, type Training } from './training';

export interface Surroundings {
  store: Pick<Store<Training>, 'read' | 'update'>;
  level: () => Level;
  find: FindPuzzle;
  now: () => number;
  random: Random;
  signal: AbortSignal;
  /** The settings that the reader's club replaces with clauses. */
  replaced?: readonly SettingKey[];
}

function missedPuzzle(review: Wish['review']): Puzzle | null {
  const link = review?.link ? readLink(PUZZLE_LINK, review.link) : null;
  return link && 'data' in link ? link.data : null;
}

/** Chooses and fetches a drill's puzzles, each time getting the one after ready. */
export function createServer(drill: Drill, rules: Rules, around: Surroundings): Serve {
  const { store, level, find, now, random, signal, replaced } = around;
  const supplies = new Map<string, Promise<Supply & { bank: Puzzle[] }>>();
  let previous: Theme | null = null;
  let planned: Wish | null = null;

  /** A miss is reviewed under the rules that it was made under. */
  function rulesFor(review: Wish['review']): Rules {
    const missed = missedPuzzle(review);
    return missed && !sameRules(rulesOfTask(missed.task), rules) ? rulesOfTask(missed.task) : rules;
  }

  function isTaught(review: Wish['review']): boolean {
    const missed = replaced?.length ? missedPuzzle(review) : null;
    return !missed || !restsOn(missed.task, replaced);
  }

  async function newSupply(under: Rules): Promise<Supply & { bank: Puzzle[] }> {
    const preset = presetOf(under);
    // Without the bank the puzzles only take longer.
    const bank = preset ? await loadBank(preset).catch(() => []) : [];
    const isSeen = (id: string): boolean => hasSeen(store.read(), id);
    return { bank, ...createSupply({ rules: under, replaced, bank, signal, find, random, isSeen }) };
  }

  function supplyFor({ review }: Wish): ReturnType<typeof newSupply> {
    const under = rulesFor(review);
    const supply = supplies.get(JSON.stringify(under)) ?? newSupply(under);
    supplies.set(JSON.stringify(under), supply);
    return supply;
  }

  function wish(run: number): Wish | null {
    const stored = store.read();
    // Only the review drill leaves the reader's rules.
    const reviews = stored.reviews.filter(
      (review) => (drill === 'review' || rulesFor(review) === rules) && isTaught(review),
    );
    const moment = {
      offered: themesTaught(rules, replaced),
      level: level(),
      run,
      previous,
      now: now(),
      day: dayOf(now()),
    };
    return wishFor(drill, { ...moment, training: { ...stored, reviews } }, random);
  }

  async function take(wanted: Wish, onProgress: (share: number) => void): Promise<Puzzle | null> {
    const supply = await supplyFor(wanted);
    const puzzle = await supply.take(wanted, onProgress);
    if (puzzle && supply.bank.includes(puzzle))
      store.update((training) => ({ ...training, seenInBank: [...training.seenInBank, puzzle.id] }));
    const { review, theme } = wanted;
    const fits = puzzle && (!review || areaOf(theme) !== 'rules' || teachesIdea(puzzle, review.idea));
    // Where no fresh cards show the idea, the old ones come again, or the review would stay due for ever.
    return fits ? puzzle : (missedPuzzle(review) ?? puzzle);
  }

  return async (run, onProgress) => {
    // What is due changes with the answer just given, so a review is never planned ahead; nor is a new run's start,
    // nor the puzzle of a day that may be over.
    const wanted = planned && !planned.review && !planned.seed && run > 0 ? planned : wish(run);
    planned = null;
    if (!wanted) return 'nothing-left';
    const puzzle = await take(wanted, onProgress);
    previous = wanted.theme;
    if (!puzzle) return 'not-found';
    const next = (planned = wish(run + 1));
    if (next) (await supplyFor(next)).prepare(next);
    return { puzzle, isReview: wanted.review !== undefined };
  };
}
