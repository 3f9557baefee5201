import { adviseBy } from '@/lib/coach/advice/advise';
import { isWaiting } from '@/lib/coach/advice/grade';
import { planOf, type SamplingPlan } from '@/lib/coach/sampling/plan';
import { plainCallOf, type Advice, type Opponent, type Topic } from '@/lib/coach/types';
import type { Position, Random, Rules, SettingKey } from '@/lib/engine';
import type { Puzzle } from '../puzzle';

/** Pauses after each piece and yields its nominal cost, about a millisecond a unit. No clock is read. */
export type Work<Result> = Generator<number, Result>;

const DEALS_PER_UNIT = 50;

export interface Question {
  position: Position;
  about: Topic;
  opponent?: Opponent;
}

/** The coach's opinion from a few deals, with a seed that no verdict uses. */
export function* glance(
  { position, about, opponent }: Question,
  deals: number,
  varied: Partial<SamplingPlan> = {},
): Work<Advice> {
  const plan = planOf(position.rules, { opponent, seed: `glance ${deals}`, quick: true });
  const advice = adviseBy(position, about, { ...plan, deals, dealsPerComparison: null, ...varied });
  yield (deals * advice.options.length) / 2 / DEALS_PER_UNIT;
  return advice;
}

export const leadOf = ({ options }: Advice): number => options.at(1)?.cost ?? 0;
export const answerOf = ({ options }: Advice): string => options[0].action;

/** The answer, with a `stay` that means "not yet" told apart. */
export const lessonOf = (advice: Advice): string => (isWaiting(advice) ? 'wait' : plainCallOf(answerOf(advice)));

export function finish<Result>(work: Generator<unknown, Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** What one search is after. */
export interface Search {
  rules: Rules;
  random: Random;
  /** Chosen before any card is dealt. */
  wanted: string;
  /** Whether a candidate is near enough to the aim. It grows less strict with every refusal. */
  suits: (difficulty: number, isException?: boolean) => boolean;
  hurried?: boolean;
  /** A puzzle that rests on one of these is thrown away, so a search does well to turn from it early. */
  replaced?: readonly SettingKey[];
}

export type Found = Omit<Puzzle, 'id' | 'theme'>;

export interface Recipe {
  /** What a search may want, each as often as it is listed. */
  wants: readonly string[];
  /** Looks until it has a verified puzzle, so the caller must set the bound. */
  search: (search: Search) => Work<Found>;
}
