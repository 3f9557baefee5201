import * as z from 'zod/mini';
import { UNTOUCHED, scenarioStateSchema } from '@/lib/scenarios';
import { tabFormat } from '@/lib/storage/store';

const workingSchema = z.object({
  puzzle: z.string(),
  isReview: z.boolean(),
  /** It had been answered before. */
  isReplay: z.boolean(),
  state: scenarioStateSchema,
  /** Once the first answer is given: what it did to the rating, if it was rated. */
  result: z.nullable(z.object({ change: z.nullable(z.number()) })),
});

/** What a player has done with one puzzle. */
export type Working = z.infer<typeof workingSchema>;

/** A served puzzle, or any other task under an id of its own. */
export interface Opened {
  puzzle: { id: string };
  isReview: boolean;
}

export const WORKINGS = tabFormat('watten.workings', z.array(workingSchema), []);

const MOST_KEPT = 200;

export const withWorking = (all: readonly Working[], working: Working): Working[] =>
  [...all.filter(({ puzzle }) => puzzle !== working.puzzle), working].slice(-MOST_KEPT);

/** Hints stay with a puzzle until it is answered. An answer shows again only where its sitting is resumed. */
export function workingFor(
  { puzzle: { id }, isReview }: Opened,
  { all, seen, isResumed }: { all: readonly Working[]; seen: readonly string[]; isResumed: boolean },
): Working {
  const earlier = all.find(({ puzzle }) => puzzle === id);
  if (earlier?.result && isResumed) return earlier;
  const open = earlier?.result ? undefined : earlier;
  return {
    puzzle: id,
    isReview: isReview || (open?.isReview ?? false),
    isReplay: seen.includes(id),
    state: open?.state ?? UNTOUCHED,
    result: null,
  };
}
