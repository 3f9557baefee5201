import { describe, expect, test } from 'vitest';
import * as engine from '@/lib/engine';
import { FOUR_TRICKS, gameAfter, ranked, refusalOf, rulesOf } from './examples';

const { SEATS, parseCards } = engine;

describe('a game', () => {
  test('the Vorhand leads, then the winner of each trick', () => {
    const { table } = gameAfter('standard', FOUR_TRICKS);
    expect(table.finished.map(({ leader, winner }) => `${leader}>${winner}`)).toEqual(['0>0', '0>0', '0>1', '1>3']);
    expect([engine.seatOnTurn(table), table.won, table.stake.result]).toEqual([3, [2, 2], null]);
  });

  test('three tricks win what was accepted, and the rest is not played', () => {
    const game = gameAfter('standard', '1:raise 0:hold HA H7 HU HO EA E10 EU EO S8 SO LA S10');
    expect(game.table.stake.result).toEqual({ team: 0, points: 3 });
    expect(engine.legalCards(game)).toEqual([]);
    expect(refusalOf(() => engine.applyMove(game, 'L8'))).toBe('game-over');
  });

  test('a card must be held, and waits for an open offer', () => {
    expect(refusalOf(() => engine.applyMove(gameAfter('standard'), 'H7'))).toBe('card-not-held');
    expect(refusalOf(() => gameAfter('standard', '1:raise HA'))).toBe('offer-open');
    expect(refusalOf(() => gameAfter('bayern', 'HA', { score: [13, 0] }))).toBe('offer-open');
  });

  test('a trump still in hand proves that a seat failed to follow, and the step is named', () => {
    const error = engine.attempt(() => gameAfter('tirol', 'HA SA', { announced: { schlag: '9', trumpf: 'H' } }));
    expect(error).toMatchObject({ step: 2, refusal: { code: 'must-follow', seat: 1, card: 'SA', lead: 'HA' } });
  });

  test('every seat gets five cards, and Ladinisch play shows the announcers’ bottom cards', () => {
    const deal = engine.dealCards(rulesOf('ladinisch'), engine.seededRandom(1));
    expect([...deal.hands, deal.stock].map((cards) => cards.length)).toEqual([5, 5, 5, 5, 13]);
    expect(engine.bottomCards(deal)).toEqual({ schlag: deal.hands[0][0], trumpf: deal.hands[3][0] });
    expect(engine.dealCards(rulesOf('ladinisch'), engine.seededRandom(1))).toEqual(deal);
  });
});

describe('why each seat may not raise', () => {
  const LIMIT = 'last-trick-limit';
  const OFF = 'not-on-turn';
  const free = [null, null, null, null];
  const all = (code) => SEATS.map(() => code);

  test.each([
    ['standard', '', free],
    [{ bidding: { from: 'first-card' } }, '', all('before-first-card')],
    [{ bidding: { from: 'first-card' } }, 'HA', free],
    [{ bidding: { from: 'first-trick' } }, 'HA H7 HU', all('before-first-trick')],
    [{ bidding: { from: 'first-trick' } }, 'HA H7 HU HO', free],
    [{ bidding: { who: 'on-turn' } }, 'HA', [OFF, null, OFF, OFF]],
    [{ bidding: { who: 'on-turn' } }, '0:raise 3:hold', ['raised-last', OFF, 'raised-last', null]],
    [{ bidding: { who: 'on-turn' } }, '0:raise 3:hold HA', ['raised-last', null, 'raised-last', OFF]],
    ['standard', `${FOUR_TRICKS} EK`, free],
    ['tirol', FOUR_TRICKS, free],
    ['tirol', `${FOUR_TRICKS} EK`, [null, LIMIT, null, null]],
    ['tirol', `${FOUR_TRICKS} EK E8 H10`, [null, LIMIT, null, null]],
    ['tirol', `0:raise 1:hold ${FOUR_TRICKS} EK`, ['raised-last', null, 'raised-last', null]],
    ['suedtirol-blind', `${FOUR_TRICKS} EK`, free],
  ])('%j after "%s"', (rules, moves, expected) => {
    const { ranking, table, hands } = gameAfter(rules, moves);
    expect(SEATS.map((seat) => engine.whyMayNotRaise(ranking, table, seat, hands[seat])?.code ?? null)).toEqual(
      expected,
    );
  });

  test('a Weli led as a trump does not make Schell the suit led', () => {
    expect(engine.mayOpenInLastTrick(ranked('tirol', 'L9'), 'S6', 'SA')).toBe(false);
    expect(engine.mayOpenInLastTrick(ranked('suedtirol', 'L9'), 'S6', 'SA')).toBe(true);
  });
});

describe('what a seat sees', () => {
  const shown = { schlag: 'H8', trumpf: 'L9' };

  test('its own hand and the public facts', () => {
    expect(engine.viewOf(gameAfter('standard', 'HA', { score: [4, 2] }), 0)).toEqual({
      rules: rulesOf('standard'),
      schlag: '9',
      trumpf: 'L',
      seat: 0,
      hand: parseCards('EA H8 S8 E8'),
      history: ['HA'],
      score: [4, 2],
    });
  });

  test('the partner’s hand after one look', () => {
    expect(engine.viewOf(gameAfter('suedtirol'), 0).known).toEqual({ 2: parseCards('HU EU SU LA L8') });
  });

  test('only the partner’s signs', () => {
    const signs = { cards: ['L9'], linke: 0 };
    const game = gameAfter('standard', '', { signs: { 3: signs } });
    expect(SEATS.map((seat) => engine.viewOf(game, seat).signs)).toEqual([undefined, signs, undefined, undefined]);
  });

  test('in blind play the announcers see each other’s card, and their partners only who won', () => {
    const game = gameAfter('suedtirol-blind', 'HA H7 HU HO', { announced: { shown } });
    const views = SEATS.map((seat) => engine.viewOf(game, seat));
    expect(views.map((view) => view.schlag)).toEqual(['8', undefined, undefined, '8']);
    expect(views.map((view) => view.known)).toEqual([{ 3: ['L9'] }, undefined, undefined, { 0: ['H8'] }]);
    expect(views[1].winners).toEqual([0]);
  });

  test('a shown card comes from the hand of whoever announces that part', () => {
    const start = (cards, swapped) =>
      refusalOf(() => gameAfter('ladinisch', '', { announced: { shown: cards }, swapped }));
    expect(start(shown, true)).toBe('card-not-held');
    expect(start({ schlag: 'L9', trumpf: 'H8' }, true)).toBeNull();
  });
});
