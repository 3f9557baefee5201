import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '@/lib/engine';
import { drawRound, needsBye, seatLatecomers, stageOf, swapPairs } from '@/lib/tournament/course';
import { enter, leave } from '@/lib/tournament/entry';
import { cheapestMatching, drawOnce, repeatsIn } from '@/lib/tournament/matching';
import { groupsOf, isPresent, meetingsIn, seatedIn } from '@/lib/tournament/tournament';
import { causeOf, deskWith } from './evenings';

const seeds = fc.nat().map(String);
const between = (min, max) => fc.integer({ min, max });
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const upTo = (count) => Array.from({ length: count }, (_, at) => at + 1);
const repeatsOf = (rounds) => rounds.reduce((sum, round, at) => sum + repeatsIn(round, rounds.slice(0, at)), 0);

const leastCost = ([first, ...rest], costOf) =>
  first === undefined
    ? 0
    : Math.min(
        ...rest.map(
          (mate) =>
            costOf(first, mate) +
            leastCost(
              rest.filter((each) => each !== mate),
              costOf,
            ),
        ),
      );

test('the matching library finds what trying everything finds', () =>
  fc.assert(
    fc.property(between(1, 5), seeds, (half, seed) => {
      const random = seededRandom(seed);
      const costs = Array.from({ length: 121 }, () => Math.floor(random() * 4) ** 2);
      const costOf = (a, b) => costs[Math.min(a, b) * 11 + Math.max(a, b)];
      const matches = cheapestMatching(upTo(2 * half), costOf);
      expect(sorted(matches.flat())).toEqual(upTo(2 * half));
      expect(matches.reduce((sum, match) => sum + costOf(...match), 0)).toBe(leastCost(upTo(2 * half), costOf));
    }),
    { numRuns: 150 },
  ));

describe('drawn rounds', () => {
  test('seat everyone once, repeat nobody while the field allows, and share the byes out', () =>
    fc.assert(
      fc.property(fc.oneof(between(2, 10), between(11, 70)), between(1, 7), seeds, (size, rounds, seed) => {
        const desk = deskWith(size, { rounds }, {}, seed);
        for (let round = 0; round < rounds; round++) desk.draw();
        const drawn = desk.now.rounds;
        for (const { tables, byes } of drawn) {
          expect(sorted([...tables.flatMap(({ pairs }) => pairs), ...byes])).toEqual(upTo(size));
          expect(byes).toHaveLength(size % 2);
        }
        expect(repeatsOf(drawn.slice(0, size - 1 + (size % 2)))).toBe(0);
        const byes = drawn.slice(0, size).flatMap((round) => round.byes);
        expect(new Set(byes).size).toBe(byes.length);
      }),
      { numRuns: 60 },
    ));

  test('seat exactly those present, as pairs come and go', () =>
    fc.assert(
      fc.property(between(6, 30), fc.array(fc.tuple(between(0, 2), fc.nat()), { maxLength: 4 }), (size, changes) => {
        const desk = deskWith(size, { rounds: 4 });
        for (const [late, leaving] of changes) {
          desk.add(late).do(leave(desk.now, desk.now.pairs[leaving % desk.now.pairs.length].number));
          const present = desk.draw().now.pairs.filter(isPresent);
          expect(sorted(seatedIn(desk.now.rounds.at(-1)))).toEqual(present.map(({ number }) => number));
        }
      }),
      { numRuns: 30 },
    ));

  test('six pairs never end up as two triangles', () => {
    for (const seed of upTo(25))
      expect(repeatsOf(deskWith(6, { rounds: 5 }, {}, `${seed}`).finish().now.rounds)).toBe(0);
  });

  test('find the one way out that a greedy draw would miss', () => {
    const earlier = [
      [1, 4],
      [2, 4],
      [2, 3],
    ].map((pairs) => ({ tables: [{ pairs }], byes: [] }));
    for (const seed of upTo(10))
      expect(drawOnce(upTo(4), earlier, seededRandom(seed)).tables).toEqual([{ pairs: [1, 2] }, { pairs: [3, 4] }]);
  });

  test('come out the same from the same number, and differently from another', () => {
    const planBy = (called, seed) => deskWith(20, {}, {}, seed).draw(called).now.rounds[0];
    expect(planBy('4711', 'one device')).toEqual(planBy(' 4711 ', 'another'));
    expect(planBy('4711').tables).not.toEqual(planBy('4712').tables);
  });

  test('are not drawn twice by a second tap', () =>
    expect(causeOf(() => drawRound(deskWith(4).draw().now, 0, ''))).toBe('not-due'));

  test('use a filler pair only while the field is odd', () => {
    const desk = deskWith(5);
    expect(needsBye(desk.now)).toBe(true);
    desk.do(enter(desk.now, [{ names: ['Wirt', 'Wirtin'], filler: true }])).draw();
    desk.do(leave(desk.now, 2)).draw();
    expect(desk.now.rounds.map((round) => sorted(seatedIn(round)))).toEqual([upTo(6), [1, 3, 4, 5]]);
    expect(desk.rows()).toHaveLength(5);
  });

  test('seat a latecomer with the pair that had the bye', () => {
    const desk = deskWith(5).draw();
    const [bye] = desk.now.rounds[0].byes;
    const [round] = desk.add(1).do(seatLatecomers(desk.now)).now.rounds;
    expect([round.tables[2].pairs, round.byes]).toEqual([[bye, 6], []]);
  });

  test('let two pairs change places until their table has a result', () => {
    const desk = deskWith(6).draw();
    const [[a, b], [c, d], [e]] = desk.now.rounds[0].tables.map(({ pairs }) => pairs);
    desk.do(swapPairs(desk.now, 0, [b, c])).type(2, ':1 :2 :3');
    expect(desk.now.rounds[0].tables.slice(0, 2)).toEqual([{ pairs: [a, c] }, { pairs: [b, d] }]);
    expect(causeOf(() => swapPairs(desk.now, 0, [a, e]))).toBe('not-swappable');
    expect(causeOf(() => swapPairs(desk.now, 0, [a, c]))).toBe('same-table');
  });
});

describe('groups', () => {
  const GROUPS = { pairing: 'groups', partien: 1 };

  function expectAllAgainstAll(tournament) {
    const [meetings, groups] = [meetingsIn(tournament.rounds), groupsOf(tournament)];
    expect(sorted(groups.flat())).toEqual(tournament.pairs.map(({ number }) => number));
    const counts = groups.flatMap((group) => group.flatMap((a, at) => group.slice(0, at).map((b) => meetings(a, b))));
    expect(counts).toEqual(tournament.rounds.flatMap(({ tables }) => tables.map(() => 1)));
  }

  test('are of even size and play all against all in the fewest rounds', () =>
    fc.assert(
      fc.property(between(2, 36), between(3, 10), seeds, (size, groupSize, seed) => {
        const { now } = deskWith(size, { ...GROUPS, groupSize }, {}, seed).finish();
        const sizes = groupsOf(now).map(({ length }) => length);
        const largest = Math.max(...sizes);
        expect([largest <= groupSize, largest - Math.min(...sizes) <= 1]).toEqual([true, true]);
        expect(now.rounds).toHaveLength(largest - 1 + (largest % 2));
        expectAllAgainstAll(now);
      }),
      { numRuns: 30 },
    ));

  test('let a latecomer catch up, and give walkovers against a pair that has left', () =>
    fc.assert(
      fc.property(between(4, 14), seeds, (size, seed) => {
        const desk = deskWith(size, GROUPS, {}, seed).draw().play().add(1);
        const { now } = desk.do(leave(desk.now, 1)).finish();
        expectAllAgainstAll(now);
        const later = now.rounds.slice(1).flatMap(({ tables }) => tables.filter(({ pairs }) => pairs[0] === 1));
        expect(new Set(later.map(({ result }) => result.absent))).toEqual(new Set([0]));
        expect(stageOf(now).needs).toBe('nothing');
      }),
      { numRuns: 15 },
    ));
});
