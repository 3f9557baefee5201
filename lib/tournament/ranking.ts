import { seededRandom } from '@/lib/engine';
import type { TieBreak } from '@/lib/house/tournament-mode';
import { figureOf, talliesOf, type Figure, type Tally } from './tally';
import { groupsOf, type Tournament } from './tournament';

/** What set a pair apart from those with the same score. */
export type Decider = TieBreak | 'group' | 'average' | 'playoff' | 'lot' | 'finals';

export interface Step {
  /** None for the score itself. */
  decider?: Decider;
  /** Higher is better. `level` are those that the steps before could not part. */
  valueOf: (number: number, level: readonly number[]) => number;
}

/** Pairs that share a place; mostly one. */
export interface Place {
  numbers: number[];
  decider?: Decider;
}

export function rankBy(steps: readonly Step[], numbers: number[], decider?: Decider): Place[] {
  if (numbers.length < 2 || steps.length === 0) return numbers.length > 0 ? [{ numbers, decider }] : [];
  const byValue = new Map<number, number[]>();
  for (const number of numbers) {
    const value = steps[0].valueOf(number, numbers);
    if (!byValue.get(value)?.push(number)) byValue.set(value, [number]);
  }
  if (byValue.size === 1) return rankBy(steps.slice(1), numbers, decider);
  // The same step once more, since a play-off of three leaves two to play again.
  return [...byValue]
    .sort(([a], [b]) => (a > b ? -1 : 1))
    .flatMap(([, level]) => rankBy(steps, level, steps[0].decider));
}

/** Each place with its number: two who share the first are followed by the third. */
export function numbered(places: readonly Place[]): (Place & { place: number })[] {
  let ahead = 0;
  return places.map((each) => ({ ...each, place: (ahead += each.numbers.length) - each.numbers.length + 1 }));
}

export interface Ranking {
  tallyOf: (number: number) => Tally;
  groups: Place[][];
  /** What orders the whole field. */
  steps: Step[];
}

/** Of `field`, by the rounds before the finals. Play-offs and the lot wait until those are complete. */
export function rankingOf(tournament: Tournament, field: readonly number[], isComplete: boolean): Ranking {
  const { mode, playoffs, seed } = tournament;
  const tallyOf = talliesOf(tournament);
  const figures: Figure[] = ['score', ...mode.tieBreaks];
  const merit = (number: number, figure: Figure): number =>
    figureOf(tallyOf(number), figure) * (figure === 'conceded' ? -1 : 1);

  const playoff: Step = {
    decider: 'playoff',
    valueOf(number, level) {
      const held = playoffs.findLast(
        ({ winner, among }) => level.includes(winner) && level.every((each) => among.includes(each)),
      );
      return Number(held?.winner === number);
    },
  };
  const lot: Step = { decider: 'lot', valueOf: (number) => seededRandom(`${seed}/lot/${number}`)() };
  const lastResorts = isComplete ? [mode.lastResort === 'lot' ? lot : playoff] : [];
  const chain = figures.map((figure): Step => ({
    decider: figure === 'score' ? undefined : figure,
    valueOf: (number) => merit(number, figure),
  }));

  const included = new Set(field);
  const groups = (groupsOf(tournament) ?? []).map((group) =>
    rankBy(
      [...chain, ...lastResorts],
      group.filter((number) => included.has(number)).sort((a, b) => a - b),
    ),
  );
  if (groups.length < 2) return { tallyOf, groups: [], steps: [...chain, ...lastResorts] };

  // Groups differ in size, so pairs with the same place in theirs are compared per Partie.
  const places = new Map(
    groups.flatMap(numbered).flatMap(({ numbers, place }) => numbers.map((number) => [number, place])),
  );
  const byPlace: Step = { decider: 'group', valueOf: (number) => -(places.get(number) ?? Infinity) };
  const averages = figures.map((figure): Step => ({
    decider: 'average',
    valueOf: (number) => merit(number, figure) / (figure === 'ratio' ? 1 : tallyOf(number).partien || 1),
  }));
  return { tallyOf, groups, steps: [byPlace, ...averages, ...lastResorts] };
}
