import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { MODE_RANGES, READY_MODES, TIE_BREAKS } from '@/lib/house/tournament-mode';
import { changeMode, stageOf, swapPairs, vacanciesIn } from '@/lib/tournament/course';
import { leave } from '@/lib/tournament/entry';
import { isOutdated } from '@/lib/tournament/finals';
import { progressNote } from '@/lib/tournament/labels';
import { standingsOf } from '@/lib/tournament/standings';
import { figureOf, talliesOf } from '@/lib/tournament/tally';
import { groupsOf, preliminariesOf } from '@/lib/tournament/tournament';
import { causeOf, deskWith, lowerWins } from './evenings';

const tablesOf = ({ now }) => now.rounds.at(-1).tables.map(({ pairs }) => pairs);

describe('the rankings of real events', () => {
  // Pair   wins  made  conceded
  //   1     2     44     41
  //   2     1     41     44
  //   3     2     30     19
  //   4     1     19     30
  //   5     2     44     39
  //   6     1     39     44
  const evening = (mode) =>
    deskWith(6, { rounds: 1, ...mode }).round(
      [1, 2, '15:13 15:13 14:15'],
      [3, 4, '15:2 15:2 0:15'],
      [5, 6, '15:12 15:12 14:15'],
    );

  test('20 a win, and places are shared', () =>
    expect(evening({ win: 20, tieBreaks: [] }).rows()).toEqual([
      ...['1. 1 40 shared', '1. 3 40 shared', '1. 5 40 shared'],
      ...['4. 2 20 shared', '4. 4 20 shared', '4. 6 20 shared'],
    ]));

  test('wins, then points made', () =>
    expect(
      evening({ tieBreaks: ['made'] })
        .rows()
        .join(', '),
    ).toBe('1. 1 2 shared, 1. 5 2 shared, 3. 3 2 made, 4. 2 1 made, 5. 6 1 made, 6. 4 1 made'));

  test('wins, points made, fewer conceded', () =>
    expect(evening({}).rows().slice(0, 3)).toEqual(['1. 5 2 conceded', '2. 1 2 conceded', '3. 3 2 made']));

  test('wins, then fewer conceded', () =>
    expect(
      evening({ tieBreaks: ['conceded'] })
        .rows()
        .join(', '),
    ).toBe('1. 3 2 conceded, 2. 5 2 conceded, 3. 1 2 conceded, 4. 4 1 conceded, 5. 2 1 shared, 5. 6 1 shared'));

  test('wins, then the ratio, which is not the difference', () => {
    // Pair 1 has 44 to 32, which is 1.38 and +12. Pair 3 has 31 to 20, which is 1.55 and +11.
    const three = (tieBreak) =>
      deskWith(4, { tieBreaks: [tieBreak] })
        .round([1, 2, '15:9 15:8 14:15'], [3, 4, '15:3 15:2 1:15'])
        .rows();
    expect(three('ratio').slice(0, 2)).toEqual(['1. 3 2 ratio', '2. 1 2 ratio']);
    expect(three('difference').slice(0, 2)).toEqual(['1. 1 2 difference', '2. 3 2 difference']);
  });

  test('points made, 10 more for a Schneider and 20 for a Zruckschneider', () =>
    expect(deskWith(2, READY_MODES.points).round([1, 2, '15:8 15:0 13:15z']).rows()).toEqual([
      `1. 1 ${15 + 25 + 13}`,
      `2. 2 ${8 + 0 + 35}`,
    ]));

  test('a Zruckschneider is a win more; then points; then a play-off; then 1st v 2nd and 3rd v 4th', () => {
    const desk = deskWith(6, { ...READY_MODES.final, rounds: 1, playoffTarget: 5 }, { target: 13 });
    desk.round([1, 2, '13:11z 13:5 4:13'], [3, 4, '13:5 13:5 9:13'], [5, 6, '13:6 13:6 9:13']);
    expect(desk.rows().slice(0, 4)).toEqual(['1. 1 3', '2. 3 2 shared', '2. 5 2 shared', '4. 2 1 made']);
    expect(stageOf(desk.now)).toEqual({ needs: 'playoff', ties: [[3, 5]] });
    desk.do({ did: 'playoff', playoff: { winner: 5, among: [3, 5] } });
    expect(desk.rows().slice(1, 3)).toEqual(['2. 5 2 playoff', '3. 3 2 playoff']);
    expect(tablesOf(desk.draw())).toEqual([
      [1, 5],
      [3, 2],
    ]);
    expect(desk.type(0, '9:13').type(1, '2:13').rows().join(', ')).toBe(
      '1. 5 2 finals, 2. 1 3 finals, 3. 2 1 finals, 4. 3 2 finals, 5. 6 1 made, 6. 4 1 made',
    );
    expect(stageOf(desk.now).needs).toBe('nothing');
  });

  test('25 a win and the points of a loss; then fewer conceded; then the lot; the best eight are drawn', () => {
    const desk = deskWith(10, { ...READY_MODES.knockout, rounds: 1 });
    desk.round([1, 2, '15:14'], [3, 4, '15:9'], [5, 6, '15:9'], [7, 8, '15:3'], [9, 10, '15:2']);
    const rows = desk.rows();
    expect([0, 1, 4, 5, 8, 9].map((at) => rows[at]).join(', ')).toBe(
      '1. 9 25 conceded, 2. 7 25 conceded, 5. 1 25 conceded, 6. 2 14, 9. 8 3, 10. 10 2',
    );
    expect(rows.slice(2, 4).join(', ')).toMatch(/^3\. [35] 25 lot, 4\. [35] 25 lot$/);
    expect(tablesOf(desk.draw()).flat().sort()).toEqual([1, 2, 3, 4, 5, 6, 7, 9]);
    desk.finish(lowerWins);
    expect(desk.now.rounds.map(({ tables }) => tables.length)).toEqual([5, 4, 2, 2]);
    expect(desk.rows()[0]).toBe('1. 1 25 finals');
  });

  test('groups of 8 or 9 by wins and difference, and the best two of each play a knock-out', () => {
    const desk = deskWith(35, { ...READY_MODES.groups, groupSize: 9 }).finish(lowerWins);
    const groups = groupsOf(desk.now).map((group) => group.toSorted((a, b) => a - b));
    expect(groups.map(({ length }) => length)).toEqual([9, 9, 9, 8]);
    expect(desk.rows(4)).toEqual(groups[3].map((number, at) => `${at + 1}. ${number} ${7 - at}`));
    const quarterFinals = desk.now.rounds[9].tables.map(({ pairs }) => pairs);
    expect(quarterFinals.map(([a]) => a).sort()).toEqual(groups.map(([first]) => first).sort());
    expect(quarterFinals.map(([, b]) => b).sort()).toEqual(groups.map(([, second]) => second).sort());
  });

  test('groups of 8 whose winners go on, the best of three straight to the final', () => {
    const desk = deskWith(24, { ...READY_MODES.groups, finalists: 'winners' }).finish(lowerWins);
    const { bracket } = desk.now.rounds[7];
    expect(bracket.filter(Boolean).sort()).toEqual(
      groupsOf(desk.now)
        .map((group) => Math.min(...group))
        .sort(),
    );
    expect([bracket[1], desk.now.rounds.length, desk.rows()[0]]).toEqual([null, 9, '1. 1 7 finals']);
  });
});

describe('what counts', () => {
  test('overshoot counts only where the mode says so', () => {
    const desk = deskWith(2, { ...READY_MODES.points, partien: 1, overshoot: true }).round([1, 2, '17:12']);
    expect(desk.rows()[0]).toBe('1. 1 17');
    expect(desk.do(changeMode(desk.now, { ...desk.now.mode, overshoot: false })).rows()[0]).toBe('1. 1 15');
    expect(causeOf(() => changeMode(desk.now, { ...desk.now.mode, partien: 3 }))).toBe('mode-fixed');
  });

  test('a Schneider counts double where the club’s rules say so', () =>
    expect(deskWith(2, {}, { schneiderDouble: true }).round([1, 2, '15:0 3:15 15:4']).rows()[0]).toBe('1. 1 3'));

  test('and a Zruckschneider as often as they say', () =>
    expect(deskWith(2, {}, { zruckschneider: 3 }).round([1, 2, '15:13z 3:15 15:4']).rows()[0]).toBe('1. 1 4'));

  test('a bonus in the mode stands in for the club’s rule', () => {
    const rules = { schneiderDouble: true, zruckschneider: 2 };
    const first = (mode) => deskWith(2, mode, rules).round([1, 2, '15:13z 15:0 3:15']).rows()[0];
    expect(first({ zruckschneider: 1 })).toBe('1. 1 4');
    expect(first(READY_MODES.points)).toBe(`1. 1 ${35 + 25 + 3}`);
  });

  test('a round that is only drawn changes nothing, its bye included', () => {
    const desk = deskWith(5).draw().play();
    const before = standingsOf(desk.now);
    const asOf = () => progressNote(desk.now)[0].values;
    expect(standingsOf(desk.draw().now)).toEqual(before);
    expect(asOf()).toEqual({ number: 1, complete: true });
    desk.type(0, ':1 :1 :1');
    expect(talliesOf(desk.now)(desk.now.rounds[1].byes[0]).partien).toBe(6);
    expect(asOf()).toEqual({ number: 2, complete: false });
  });

  test('a pair that goes home hands its table to the pair with the bye, and gets no bye itself', () => {
    const desk = deskWith(3).draw();
    const { tables, byes } = desk.now.rounds[0];
    const gone = tables[0].pairs[1];
    expect(vacanciesIn(desk.do(leave(desk.now, gone)).now, 0)).toEqual([{ table: 0, absent: 1, standIn: byes[0] }]);
    expect(vacanciesIn(desk.do(swapPairs(desk.now, 0, [gone, byes[0]])).now, 0)).toEqual([]);
    expect(talliesOf(desk.play().now)(gone)).toMatchObject({ score: 0, made: 0 });
  });

  test('a mode with play-offs does not end on a tie for a prize, and a wrong winner can be corrected', () => {
    const desk = deskWith(6, { rounds: 1, partien: 1, lastResort: 'playoff' });
    desk.round([1, 2, ':4'], [3, 4, ':4'], [5, 6, ':4']);
    const win = (winner, ...among) => desk.do({ did: 'playoff', playoff: { winner, among } });
    expect(stageOf(desk.now)).toEqual({ needs: 'playoff', ties: [[1, 3, 5]] });
    win(1, 1, 3, 5);
    expect(stageOf(win(5, 3, 5).now).needs).toBe('nothing');
    expect(stageOf(win(3, 1, 3, 5).now)).toEqual({ needs: 'playoff', ties: [[1, 5]] });
    expect(desk.rows()[0]).toBe('1. 3 1 playoff');
  });

  test('a bye is worth what the organiser sets, and earns no Schneider', () => {
    const tallyOfBye = (mode) => {
      const { now } = deskWith(3, mode).draw().play();
      return talliesOf(now)(now.rounds[0].byes[0]);
    };
    expect(tallyOfBye({})).toMatchObject({ score: 2, made: 38, conceded: 31 });
    expect(tallyOfBye({ byeWins: 'all', byePoints: 0, schneider: 10 })).toMatchObject({ score: 3, made: 45 });
  });

  test('a missed round wins no tie on points conceded', () =>
    expect(
      deskWith(3, { tieBreaks: ['conceded'] })
        .round([1, 2, ':4 :4 :4'])
        .rows()[2],
    ).toBe('2. 3 0 shared'));

  test('a pair that has left keeps its place but makes room in the finals', () => {
    const desk = deskWith(4, { rounds: 1, finals: 'knockout', finalists: 2 });
    desk.round([1, 2, ':9 :9 :9'], [3, 4, ':4 :4 4:']).do(leave(desk.now, 1));
    expect(desk.rows()[0]).toBe('1. 1 3');
    expect(tablesOf(desk.draw())).toEqual([[3, 4]]);
    expect(isOutdated(desk.do(leave(desk.now, 3)).now, 1)).toBe(false);
  });

  test('a correction that changes who goes on marks the round that followed', () => {
    const desk = deskWith(8, { rounds: 1, finals: 'knockout', finalists: 4 }).finish(lowerWins);
    const outdated = () => desk.now.rounds.map((_, index) => isOutdated(desk.now, index));
    expect(outdated()).toEqual([false, false, false]);
    const [a, b] = desk.now.rounds[1].tables[0].pairs;
    desk.type(0, lowerWins(b, a), 1);
    expect(outdated()).toEqual([false, false, true]);
    desk.type(0, '0: 0: 0:', 0);
    expect(outdated()[1]).toBe(true);
  });
});

test('under any mode an evening ends, lists every pair once, and never ranks a worse pair higher', () => {
  const anyOf = (key) => fc.constantFrom(...MODE_RANGES[key].oneOf);
  const worth = fc.constantFrom(0, 1, 25, 'points');
  const modes = fc.record({
    ...Object.fromEntries(
      ['pairing', 'lastResort', 'finals', 'finalists', 'finalDraw', 'thirdPlace', 'finalPartien'].map((key) => [
        key,
        anyOf(key),
      ]),
    ),
    rounds: fc.integer({ min: 1, max: 3 }),
    groupSize: fc.integer({ min: 3, max: 6 }),
    partien: fc.integer({ min: 1, max: 3 }),
    win: worth,
    loss: worth,
    tieBreaks: fc.shuffledSubarray([...TIE_BREAKS]),
  });
  const property = fc.property(fc.integer({ min: 2, max: 18 }), modes, fc.nat(), (size, mode, seed) => {
    const { now } = deskWith(size, mode, {}, `${seed}`).finish();
    const { listings } = standingsOf(now);
    const [{ rows }] = listings;
    expect(new Set(rows.map(({ number }) => number)).size).toBe(size);
    expect(rows.map(({ place }) => place)).toEqual(
      rows.map(({ place }) => 1 + rows.filter((row) => row.place < place).length),
    );
    expect(now.rounds.filter((_, index) => isOutdated(now, index))).toEqual([]);
    if (preliminariesOf(now).every(({ byes }) => byes.length === 0))
      expect(rows.reduce((sum, { tally }) => sum + tally.made - tally.conceded, 0)).toBe(0);

    const finalists = new Set(
      now.rounds.flatMap(({ bracket = [], tables }) =>
        bracket.length ? [...bracket, ...tables.flatMap(({ pairs }) => pairs)] : [],
      ),
    );
    const byTally =
      listings.length > 1
        ? listings.slice(1).map((each) => each.rows)
        : [rows.filter(({ number }) => !finalists.has(number))];
    for (const list of byTally)
      for (const [at, { tally, place }] of list.slice(1).entries()) {
        const parting = ['score', ...mode.tieBreaks].find(
          (each) => figureOf(tally, each) !== figureOf(list[at].tally, each),
        );
        if (!parting) continue;
        expect(figureOf(list[at].tally, parting) > figureOf(tally, parting)).toBe(parting !== 'conceded');
        expect(place).toBeGreaterThan(list[at].place);
      }
  });
  fc.assert(property, { numRuns: 80 });
});
