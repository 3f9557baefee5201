import { pickWeighted, seededRandom, type Random, type Rules } from '@/lib/engine';
import { restsOn } from '@/lib/scenarios/rests-on';
import { puzzleOf, type Draft, type PuzzleRequest } from './draft';
import { isOffered } from './offered';
import type { Puzzle, Theme } from './puzzle';
import { nameCard, order, trick } from './rule-themes/cards';
import { legal } from './rule-themes/following';
import { gespannt, whoMayBid, written } from './rule-themes/tafel';
import { isAbout } from './taught';

/** Each gives the drafts that one fresh deal or score holds. */
const SOURCES: Partial<Record<Theme, (rules: Rules, random: Random) => Draft[]>> = {
  'name-card': nameCard,
  trick,
  order,
  legal,
  gespannt,
  'who-may-bid': whoMayBid,
  written,
};

const ENOUGH_DRAFTS = 40;
const MOST_DRAWS = 150;
/** A point this far from the wanted difficulty comes up half as often. */
const TOLERANCE = 120;

/** A puzzle of a rule theme, at once. Null for any other theme, and for one that the rules do not offer. */
export function quickPuzzle({ rules, replaced, theme, seed, difficulty }: PuzzleRequest): Puzzle | null {
  const source = SOURCES[theme];
  if (!source || !isOffered(rules, theme) || isAbout(theme, replaced)) return null;
  const random = seededRandom(`${theme} ${seed}`);
  const drafts: Draft[] = [];
  for (let draws = 0; draws < MOST_DRAWS && drafts.length < ENOUGH_DRAFTS; draws++)
    drafts.push(...source(rules, random).filter(({ task }) => !restsOn(task, replaced)));
  if (drafts.length === 0) return null;

  const nearness = (draft: Draft): number =>
    difficulty === undefined ? 1 : 1 / (1 + ((draft.difficulty - difficulty) / TOLERANCE) ** 2);
  const points = [...new Set(drafts.map(({ point }) => point))];
  const finalists = points.map((point) =>
    pickWeighted(
      drafts.filter((draft) => draft.point === point),
      nearness,
      random,
    ),
  );
  return puzzleOf(theme, pickWeighted(finalists, nearness, random));
}
