import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { odds, sampleGames } from '@/lib/coach';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { enumeratedOdds } from '../../bench/enumeration';
import { randomPosition } from '../../bench/positions';
import { anyRules, playOut, randomGame } from '../engine/arbitraries';
import { rulesOf } from '../engine/examples';
import { HOPELESS, MIDDLING, UNBEATABLE, positionOf, refusalOf } from './examples';

const quickWin = (position, options = {}) => odds(position, { quick: true, ...options }).win;
const handsDrawn = (position, seat) => sampleGames(position, { count: 60 }).map(({ hands }) => hands[seat]);

describe('odds', () => {
  test('are seeded, within two points, and never claim to be exact from a sample', () => {
    const first = odds(positionOf(MIDDLING));
    expect(odds(positionOf('S8 EA L9 LK HO'))).toEqual(first);
    expect(first.margin).toBeLessThanOrEqual(0.02);
    expect(odds(positionOf(UNBEATABLE), { quick: true })).toEqual({ win: 1, margin: expect.toSatisfy((m) => m > 0) });
  });

  test('with open cards equal full enumeration in the last trick', () => {
    const games = Array.from({ length: 40 }, (_, index) => randomPosition(PRESETS.tirol, `last ${index}`, 17));
    const lastTricks = games.filter(({ table }) => table.finished.length === 4).slice(0, 6);
    expect(lastTricks).toHaveLength(6);
    for (const game of lastTricks) {
      const seat = engine.seatOnTurn(game.table);
      const win = expect.closeTo(enumeratedOdds(game, seat), 9);
      expect(odds(engine.viewOf(game, seat), { assume: 'open-cards' })).toEqual({ win, margin: 0 });
    }
  });

  test('credit an announcer with the cards named', () => {
    const geber = positionOf(MIDDLING, '', { seat: 3 });
    expect(quickWin(geber)).toBeLessThan(quickWin(geber, { assume: 'open-cards' }) - 0.05);
    expect(quickWin({ ...geber, seat: 2, swapped: true })).not.toBe(quickWin({ ...geber, seat: 2 }));
  });

  test('suspect opponents who have two tricks and throw small cards of lying low', () => {
    const position = positionOf('LO HO S8', 'EA E9 E8 EU HA H9 H10 H8 SK SA S9', { seat: 3 });
    expect(odds(position).win).toBeLessThan(0.2);
  });

  test('read a raise as strength, less so from a bluffer', () => {
    const raised = positionOf(MIDDLING, '1:raise');
    expect(quickWin(raised)).toBeLessThan(quickWin(positionOf(MIDDLING)) - 0.1);
    expect(odds(raised, { opponent: 'solid' }).win).toBeLessThan(odds(raised, { opponent: 'bluffer' }).win - 0.05);
  });
});

describe('drawn deals', () => {
  const counted = { rules: rulesOf({ schlecken: true, cut: { shown: 'count' } }), kept: { 2: 1, 3: 1 } };

  test('give a seat as many Kritische as it kept at the cut, and refuse more than it can have', () => {
    const position = { ...positionOf(HOPELESS), ...counted };
    for (const { hands } of sampleGames(position, { count: 60 }))
      for (const seat of [2, 3]) expect(hands[seat].some((card) => counted.rules.kritische.includes(card))).toBe(true);
    expect(refusalOf(() => odds({ ...position, kept: { 3: 2 } }))).toBe('kept-impossible');
    expect(refusalOf(() => odds({ ...position, known: { stock: ['HK', 'S7'] } }))).toBe('kept-impossible');
  });

  test('leave out the card that lies face up on the stock', () => {
    const rules = rulesOf({ stockLook: 'open' });
    const deal = engine.dealFrom(engine.shuffled(engine.deckOf(33), engine.seededRandom(1)));
    const position = engine.viewOf(engine.startGame({ rules, ...deal, announced: { schlag: 'O', trumpf: 'L' } }), 1);
    const drawn = sampleGames(position, { count: 60 }).flatMap(({ hands }) => hands.flat());
    expect(deal.stock.filter((card) => !drawn.includes(card))).toEqual(deal.stock.slice(-1));
  });

  test('follow the partner’s signs, and deny what was not signalled', () => {
    const position = positionOf(HOPELESS, '', { signs: { cards: ['HK'], linke: 1 } });
    const ranking = engine.rankingOf(position.rules, position);
    for (const hand of handsDrawn(position, 2)) expect(engine.topSignsFor(ranking, hand)).toEqual(position.signs);
  });

  test('deny trumps only where trumps were signalled', () => {
    const trumpsDrawn = (trumps?: engine.TrumpSigns) => {
      const position = positionOf(HOPELESS, '', { signs: { cards: [], linke: 1, trumps } });
      const ranking = engine.rankingOf(position.rules, position);
      return new Set(handsDrawn(position, 2).map((hand) => JSON.stringify(engine.trumpSignsFor(ranking, hand))));
    };
    for (const trumps of [
      { cards: [], small: 0 },
      { cards: engine.parseCards('LA'), small: 2 },
    ])
      expect([...trumpsDrawn(trumps)]).toEqual([JSON.stringify(trumps)]);
    expect(trumpsDrawn().size).toBeGreaterThan(3);
  });

  test('seldom leave a smaller plain card with a seat that has thrown a Neuner away', () => {
    const smaller = engine.parseCards('H7 H8 E8');
    const games = sampleGames(positionOf(MIDDLING, 'S7 H9', { seat: 2 }), { count: 1000 });
    const holding = games.filter(({ hands }) => hands[1].some((card) => smaller.includes(card)));
    expect(holding.length).toBeLessThan(100);
  });

  test('keep known cards in their place', () => {
    const games = sampleGames(positionOf(HOPELESS, '', { known: { 1: ['HK'], stock: ['S7'] } }), { count: 60 });
    for (const { hands } of games)
      expect([hands[1].includes('HK'), hands.flat().includes('S7')]).toEqual([true, false]);
  });

  test('give no trump to a seat that failed to follow', () => {
    const position = positionOf('H7 H8 S9 E8', 'LA E10', { rules: PRESETS.tirol });
    const ranking = engine.rankingOf(position.rules, position);
    expect(
      handsDrawn(position, 1)
        .flat()
        .some((card) => engine.forcesFollowing(ranking, card)),
    ).toBe(false);
  });

  test('give whoever raised in the last trick a card that allows it', () => {
    const history = 'HA H7 H8 H9 EA E7 E8 E9 S7 SA S8 S9 HK H10 HU E10 EK 2:raise';
    const position = positionOf('SK', history, { rules: PRESETS.tirol, seat: 3 });
    const ranking = engine.rankingOf(position.rules, position);
    for (const [card] of handsDrawn(position, 2)) expect(engine.mayOpenInLastTrick(ranking, 'EK', card)).toBe(true);
  });

  test.each(['suedtirol-blind', 'ladinisch'])('give the announcers what they showed in %s', (id) => {
    const position = positionOf(MIDDLING, '', { rules: PRESETS[id], seat: 1, schlag: undefined, trumpf: undefined });
    const games = sampleGames(position, { count: 60 });
    expect(new Set(games.map(({ schlag }) => schlag)).size).toBeGreaterThan(4);
    for (const { hands, schlag, trumpf } of games) {
      expect(hands[0].map(engine.schlagShownBy)).toContain(schlag);
      expect(hands[3].map(engine.suitOf)).toContain(trumpf);
    }
  });

  test('are refused where none fits', () => {
    const position = positionOf('HO SO EO LO H7', '', { rules: PRESETS['suedtirol-blind'], seat: 3 });
    expect(refusalOf(() => odds(position))).toBe('no-deal-fits');
  });

  test('play out by the rules, whatever they are', () => {
    fc.sample(anyRules, { seed: 2, numRuns: 30 }).forEach((rules, index) => {
      const random = engine.seededRandom(index);
      const states = playOut(randomGame(rules, random), random).slice(0, -1);
      const game = engine.pick(states, random);
      const { table } = game;
      const position = engine.viewOf(game, index % 4);
      const held = table.stake.offer
        ? [engine.callMove(engine.answererFor(table.stake.rules, table.stake.offer.to), 'hold')]
        : [];
      const games = sampleGames(position, { count: 3 });
      expect(games).toHaveLength(3);
      for (const { hands, moves, winner, ...announced } of games) {
        const start = engine.startGame({ rules, hands, announced, score: position.score, history: position.history });
        expect([...held, ...moves].reduce(engine.applyMove, start).table.stake.result.team).toBe(winner);
      }
    });
  });
});
