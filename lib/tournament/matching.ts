import blossom from 'edmonds-blossom-fixed';
import { shuffled, type Random } from '@/lib/engine';
import { meetingsIn, type Round } from './tournament';

export type Match = [number, number];
export type Plan = Pick<Round, 'tables' | 'byes'>;

/** As many matches as there can be, and among those the cheapest. A cost of null forbids a match. */
export function cheapestMatching(field: readonly number[], costOf: (a: number, b: number) => number | null): Match[] {
  const edges = field.flatMap((a, from) =>
    field.slice(0, from).flatMap((b, to): [number, number, number][] => {
      const cost = costOf(a, b);
      return cost === null ? [] : [[from, to, cost]];
    }),
  );
  const ceiling = edges.reduce((most, [, , cost]) => Math.max(most, cost), 0) + 1;
  const mates = blossom(
    edges.map(([from, to, cost]) => [from, to, ceiling - cost]),
    true,
  );
  return mates.flatMap((mate, at): Match[] => (mate > at ? [[field[at], field[mate]]] : []));
}

/** Stands in for the missing pair of an odd field. No start number is 0. */
const NOBODY = 0;

/**
 * A pair has met at most `earlier` others. So in a block of twice as many and two, each can still meet half the block,
 * and by Dirac's theorem all find new opponents there. Matching block by block keeps a large field quick.
 */
function blocksOf(field: number[], earlier: number): number[][] {
  const size = 2 * earlier + 2;
  const first = size + 2 + (Math.max(0, field.length - size - 2) % size);
  const rest = Array.from({ length: Math.max(0, field.length - first) / size }, (_, at) => first + at * size);
  return [field.slice(0, first), ...rest.map((from) => field.slice(from, from + size))];
}

export function repeatsIn({ tables }: Plan, earlier: readonly Plan[]): number {
  const meetings = meetingsIn(earlier);
  return tables.filter(({ pairs }) => meetings(...pairs) > 0).length;
}

/** One round with as few repeated meetings as there can be. A bye goes to one of those who have had the fewest. */
export function drawOnce(field: readonly number[], earlier: readonly Plan[], random: Random): Plan {
  const meetings = meetingsIn(earlier);
  const byesOf = (number: number): number => earlier.filter(({ byes }) => byes.includes(number)).length;
  let order = shuffled(field, random);
  const fewestByes = Math.min(...order.map(byesOf));
  if (order.length % 2 === 1) {
    const candidate = order.filter((number) => byesOf(number) === fewestByes).slice(0, 1);
    order = [...new Set([NOBODY, ...candidate, ...order])];
  }
  function costOf(a: number, b: number): number | null {
    if (b === NOBODY) return byesOf(a) === fewestByes ? 0 : null;
    return meetings(a, b) ** 2;
  }
  const matches = blocksOf(order, earlier.length)
    .flatMap((block) => cheapestMatching(block, costOf))
    .map(([a, b]): Match => (a < b ? [a, b] : [b, a]))
    .sort(([a], [b]) => a - b);
  return {
    tables: matches.filter(([a]) => a !== NOBODY).map((pairs) => ({ pairs })),
    byes: matches.flatMap(([a, b]) => (a === NOBODY ? b : [])),
  };
}

const MOST_TRIES = 100;

/**
 * In a small field a round without a repeat can still force one later: six pairs may be left with two triangles.
 * So the rounds to come are drawn on trial, and a plan after which they go well is preferred.
 */
export function drawAhead(field: readonly number[], earlier: readonly Plan[], toCome: number, random: Random): Plan {
  const possibleRounds = field.length - 1 + (field.length % 2);
  const isRoomy = field.length >= 2 * (earlier.length + toCome) + 2;
  const trials = isRoomy ? 0 : Math.min(toCome, possibleRounds - earlier.length - 1);
  const tries: { plan: Plan; repeats: number }[] = [];
  while (tries.length < MOST_TRIES && tries.at(-1)?.repeats !== 0) {
    const plan = drawOnce(field, earlier, random);
    const rounds = [...earlier, plan];
    let repeats = 0;
    for (let trial = 0; trial < trials; trial++) {
      const next = drawOnce(field, rounds, random);
      repeats += repeatsIn(next, rounds);
      rounds.push(next);
    }
    tries.push({ plan, repeats });
  }
  return tries.reduce((best, each) => (each.repeats < best.repeats ? each : best)).plan;
}
