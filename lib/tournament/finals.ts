import { TEAMS, otherTeam, seededRandom, shuffled, type Random } from '@/lib/engine';
import { finalistsOf } from '@/lib/house/tournament-mode';
import { drawOnce } from './matching';
import { numbered, rankBy, rankingOf } from './ranking';
import { winnerOf } from './results';
import { groupsOf, missingIn, preliminariesOf, seatedIn, type Round, type Table, type Tournament } from './tournament';

type Bracket = NonNullable<Round['bracket']>;

export const PRIZES = 3;

export interface Qualifying {
  /** Best first. */
  finalists: number[];
  /** Pairs that are level where it decides who goes on or, without finals, who takes a prize. */
  ties: number[][];
}

export function qualifyingOf(tournament: Tournament): Qualifying {
  const { mode, pairs, seed } = tournament;
  const played = preliminariesOf(tournament).length;
  const field = pairs.filter(({ filler, leftAfter = Infinity }) => !filler && leftAfter > played).map((p) => p.number);
  const { groups, steps } = rankingOf(tournament, field, true);
  const places = numbered(rankBy(steps, field));
  const groupCount = groupsOf(tournament)?.length ?? 1;
  const wanted = mode.finals === 'places' ? (field.length < 4 ? 2 : 4) : finalistsOf(mode);
  const count = Math.min(wanted === 'winners' ? groupCount : wanted, field.length);
  if (mode.finals === 'none' || count < 2) {
    const level = places.filter(({ place, numbers }) => place <= PRIZES && numbers.length > 1);
    return { finalists: [], ties: mode.lastResort === 'playoff' ? level.map(({ numbers }) => numbers) : [] };
  }

  const cuts = mode.finals === 'places' ? [2, count] : [count];
  const across = (ranked: typeof places, lines: number[]): number[][] =>
    ranked
      .filter(({ place, numbers }) => lines.some((cut) => place <= cut && cut < place + numbers.length - 1))
      .map(({ numbers }) => numbers);
  const groupCuts = cuts.flatMap((cut) => [Math.floor(cut / groupCount), Math.ceil(cut / groupCount)]);
  const inGroups = groups.flatMap((group) => across(numbered(group), groupCuts));
  const random = seededRandom(`${seed}/seeding`);
  return {
    finalists: places.flatMap(({ numbers }) => shuffled(numbers, random)).slice(0, count),
    ties: inGroups.length > 0 ? inGroups : across(places, cuts),
  };
}

/** Ranks from 0, placed so that the best meet last: 0 7 3 4 1 6 2 5. */
const seeding = (size: number): number[] =>
  size <= 1 ? [0] : seeding(size / 2).flatMap((rank) => [rank, size - 1 - rank]);

const neighboursIn = (bracket: Bracket): Bracket[] =>
  Array.from({ length: bracket.length / 2 }, (_, at) => bracket.slice(2 * at, 2 * at + 2));

function roundOf(bracket: Bracket, forThird: readonly number[] = []): Round {
  const tables = neighboursIn(bracket).flatMap(([a, b]): Table[] => (a && b ? [{ pairs: [a, b] }] : []));
  if (forThird.length === 2) tables.push({ pairs: [forThird[0], forThird[1]], third: true });
  return { tables, byes: [], bracket };
}

export const areFinalsDrawn = ({ mode }: Tournament): boolean =>
  mode.finals === 'knockout' && mode.finalDraw === 'drawn';

/** Where the finalists do not fill the bracket, the best skip the first round. */
export function firstFinals(tournament: Tournament, finalists: readonly number[], random: Random): Round {
  if (tournament.mode.finals === 'places') return roundOf(finalists.slice(0, 2), finalists.slice(2));
  const size = 2 ** Math.ceil(Math.log2(finalists.length));
  const seeded = seeding(size).map((rank) => finalists.at(rank) ?? null);
  if (!areFinalsDrawn(tournament)) return roundOf(seeded);
  const playing = finalists.slice(size - finalists.length);
  const drawn = shuffled(drawOnce(playing, preliminariesOf(tournament), random).tables, random);
  return roundOf(neighboursIn(seeded).flatMap((slots) => (slots.includes(null) ? slots : (drawn.pop()?.pairs ?? []))));
}

export function finalsAfter({ mode }: Tournament, { bracket = [], tables }: Round): Round {
  const losers = tables.flatMap(({ pairs, result }) => pairs[otherTeam(winnerOf(result) ?? 0)]);
  const next = neighboursIn(bracket).map((slots) => slots.find((slot) => slot && !losers.includes(slot)) ?? null);
  return roundOf(next, next.length === 2 && mode.thirdPlace ? losers : []);
}

/** Whether a corrected result would now send other pairs into this round of the finals. */
export function isOutdated(tournament: Tournament, index: number): boolean {
  const [before, round] = [tournament.rounds[index - 1], tournament.rounds[index]];
  if (!round.bracket || !before || missingIn(before).length > 0) return false;
  const whoIsIn = (each: Round): string =>
    JSON.stringify([each.bracket?.filter(Boolean).sort(), seatedIn(each).sort()]);
  if (before.bracket) return whoIsIn(finalsAfter(tournament, before)) !== whoIsIn(round);
  const { finalists, ties } = qualifyingOf(tournament);
  if (ties.length > 0 || finalists.length === 0) return true;
  return whoIsIn(firstFinals(tournament, finalists, seededRandom(0))) !== whoIsIn(round);
}

/** How far each finalist has come; higher is further. Those who went out in the same round are level. */
export function reachIn({ rounds }: Tournament): Map<number, number> {
  const reach = new Map<number, number>();
  for (const [index, round] of rounds.entries()) {
    if (!round.bracket) continue;
    // Three values for lost, open and won, and the match for third lies three below the final.
    const open = 10 * (index + 1);
    for (const number of seatedIn(round)) reach.set(number, open + 1);
    for (const { pairs, third, result } of round.tables)
      for (const side of TEAMS) {
        const outcome = winnerOf(result) === null ? 0 : winnerOf(result) === side ? 1 : -1;
        reach.set(pairs[side], open + outcome - (third ? 3 : 0));
      }
  }
  return reach;
}
