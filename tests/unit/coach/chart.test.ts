import { describe, expect, it } from 'vitest';
import { termsOf } from '@/lib/coach/advice/stake-terms';
import { chartOf, drillPosition } from '@/lib/coach/chart/chart';
import { ownKindOf } from '@/lib/coach/chart/hand-kinds';
import { QUESTIONS, scoreByTeam } from '@/lib/coach/chart/spot';
import { spotDeals } from '@/lib/coach/chart/spot-deals';
import { SEATS, checkPosition, checkRules, knowsAnnouncement, pick, seededRandom, teamOf } from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { finish } from '@/lib/learning/puzzles/coached/pausable';
import { readChartAddress, valuesAt, writeChartAddress } from '@/lib/learning/training/chart-address';

const { standard, bayern, tirol, ladinisch } = PRESETS;
const strict = checkRules({
  ...bayern,
  bidding: { ...bayern.bidding, from: 'first-trick', who: 'on-turn', max: 4, lastTrickLimit: true },
});
const spotOf = (changes) => ({ seat: 0, question: 'raise', tricks: [1, 0], value: 2, score: [0, 0], ...changes });
const chart = (rules, changes) => finish(chartOf(rules, spotOf(changes), { quick: true }));
const sum = (values) => values.reduce((total, value) => total + value, 0);

it.each(Object.entries({ ...PRESETS, strict }))(
  'under %s the engine finds each deal at its very spot',
  (name, rules) => {
    const random = seededRandom(name);
    const upTo = (end) => [0, 1].map(() => Math.floor(random() * end));
    let checked = 0;
    for (let tries = 0; tries < 12; tries++) {
      const seat = pick(
        SEATS.filter((each) => knowsAnnouncement(rules, each)),
        random,
      );
      const draft = spotOf({ seat, question: pick(QUESTIONS, random), tricks: upTo(3), score: upTo(rules.target) });
      const spot = { ...draft, value: pick(valuesAt(rules, draft), random) };
      const { value: deal } = spotDeals(rules, spot, random).next();
      if (!deal) continue;
      const situation = checkPosition(deal.example().position);
      const { position, table, rankings } = situation;
      expect(termsOf(situation)).toMatchObject({ kind: spot.question, value: spot.value });
      expect([table.won[teamOf(seat)], table.won[1 - teamOf(seat)]]).toEqual(spot.tricks);
      expect(position).toMatchObject({ seat, score: scoreByTeam(spot) });
      expect(
        ownKindOf(
          rules,
          position.hand.map((card) => rankings[0].role[card]),
        ),
      ).toBe(deal.own);
      expect(sum(Object.values(deal.shares))).toBeCloseTo(1);
      checked++;
    }
    expect(checked).toBeGreaterThan(3);
  },
);

describe('the chart', () => {
  it('holds with strong hands and goes with weak ones, unless going loses the Partie', () => {
    const asked = { question: 'answer', tricks: [0, 0] };
    const cells = chart(standard, asked);
    const holds = (own, partner) => cells.find((cell) => cell.own === own && cell.partner === partner).shares.hold;
    expect(holds('high-middle', 'high')).toBeGreaterThan(0.9);
    expect(holds('middle', 'trumps')).toBeLessThan(0.2);
    const cornered = chart(standard, { ...asked, value: 3, score: [0, 8] });
    expect(new Set(cornered.map(({ shares }) => shares.hold))).toEqual(new Set([1]));
  });

  it('lets strong hands wait before the first trick, and has no partner’s cards in blind play', () => {
    const cells = chart(ladinisch, { tricks: [0, 0] });
    const waits = (own) => cells.find((cell) => cell.own === own).shares.wait;
    expect(waits('high-middle')).toBeGreaterThan(waits('middle'));
    expect(cells.flatMap(({ partner, examples }) => [partner, ...examples.flatMap((each) => each.partner)])).toEqual(
      cells.map(() => null),
    );
  });

  it('is empty where the rules allow no such call', () => {
    expect(chart(strict, { tricks: [0, 0] })).toEqual([]);
    expect(drillPosition(standard, spotOf({ score: [9, 0] }), 1)).toBeNull();
  });

  it('deals the same exercise for the same number, and another for the next', () => {
    const [first, again, second] = [1, 1, 2].map((seed) => drillPosition(tirol, spotOf({ tricks: [0, 0] }), seed));
    expect(again).toEqual(first);
    expect(second.hand).not.toEqual(first.hand);
  });
});

describe('the chart’s address', () => {
  it('keeps the spot and the exercise', () => {
    const place = { spot: spotOf({ seat: 3, question: 'answer', tricks: [2, 1], value: 4, score: [3, 5] }), drill: 7 };
    expect(readChartAddress(standard, writeChartAddress(place))).toEqual({ ...place, misfits: [] });
  });

  it('names each part that is damaged or that the rules rule out', () => {
    const { spot, misfits } = readChartAddress(ladinisch, 'ask=answer&seat=1&tricks=3-0&score=11-0&value=x&drill=-1');
    expect(spot).toEqual(spotOf({ question: 'answer', tricks: [2, 1] }));
    expect(misfits).toEqual(['seat', 'tricks', 'value', 'score', 'drill']);
  });

  it('offers the values that the bidding can reach', () => {
    const gespannt = spotOf({ question: 'answer', score: [13, 0] });
    expect(valuesAt(strict, spotOf())).toEqual([2, 3]);
    expect([valuesAt(bayern, { ...gespannt, tricks: [0, 0] }), valuesAt(bayern, gespannt)]).toEqual([[2], []]);
  });
});
