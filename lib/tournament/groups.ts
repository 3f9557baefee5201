import { shuffled, type Random } from '@/lib/engine';
import { cheapestMatching } from './matching';
import {
  groupsOf,
  isPresent,
  meetingsIn,
  preliminariesOf,
  type Round,
  type Table,
  type Tournament,
} from './tournament';

const presentIn = ({ pairs }: Tournament): Set<number> => new Set(pairs.filter(isPresent).map(({ number }) => number));

export const groupCountOf = (pairs: number, groupSize: number): number => Math.ceil(pairs / groupSize);

/** The first round draws them. After that each latecomer joins the smallest. */
function groupsFor(tournament: Tournament, random: Random): number[][] {
  const present = presentIn(tournament);
  const groups =
    groupsOf(tournament)?.map((group) => [...group]) ??
    Array.from({ length: groupCountOf(present.size, tournament.mode.groupSize) }, (): number[] => []);
  const placed = new Set(groups.flat());
  const newcomers = [...present].filter((number) => !placed.has(number));
  for (const number of shuffled(newcomers, random))
    groups.reduce((smallest, group) => (group.length < smallest.length ? group : smallest)).push(number);
  return groups;
}

/** The round in which the circle method has two places of a group meet. */
function plannedRound(a: number, b: number, size: number): number {
  const rounds = size - 1 + (size % 2);
  return (Math.max(a, b) === rounds ? 2 * Math.min(a, b) : a + b) % rounds;
}

function owedIn(tournament: Tournament): (a: number, b: number) => boolean {
  const [present, meetings] = [presentIn(tournament), meetingsIn(preliminariesOf(tournament))];
  return (a, b) => a !== b && meetings(a, b) === 0 && (present.has(a) || present.has(b));
}

export function haveAllMet(tournament: Tournament): boolean {
  const [groups, isOwed] = [groupsOf(tournament), owedIn(tournament)];
  const placed = new Set(groups?.flat());
  if (!groups || [...presentIn(tournament)].some((number) => !placed.has(number))) return false;
  return groups.every((group) => group.every((a) => group.every((b) => !isOwed(a, b))));
}

/**
 * The matches that are due first. That is the circle method, and after a late arrival it catches up on what is owed.
 * A pair that has withdrawn loses its remaining matches unplayed, so that all in its group are measured alike.
 */
export function groupRound(tournament: Tournament, random: Random): Round {
  const [groups, present, isOwed] = [groupsFor(tournament, random), presentIn(tournament), owedIn(tournament)];
  const tables = groups
    .flatMap((group) =>
      cheapestMatching(group, (a, b) =>
        isOwed(a, b) ? plannedRound(group.indexOf(a), group.indexOf(b), group.length) : null,
      ),
    )
    .map((match): Table => {
      const pairs: Table['pairs'] = [Math.min(...match), Math.max(...match)];
      if (pairs.every((number) => present.has(number))) return { pairs };
      return { pairs, result: { absent: present.has(pairs[0]) ? 1 : 0 } };
    });
  return { tables, byes: [], groups };
}
