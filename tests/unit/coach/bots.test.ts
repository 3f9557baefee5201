import fc from 'fast-check';
import { expect, test } from 'vitest';
import { OPPONENTS, STRENGTHS, advise, botCall, botCard, botSchlag, botTrumpf } from '@/lib/coach';
import * as engine from '@/lib/engine';
import { PRESETS } from '@/lib/house/settings/presets';
import { dealGame } from '../../bench/players';
import { anyRules } from '../engine/arbitraries';
import { HOPELESS, LAST_CHANCE, STRONG, positionOf } from './examples';

function announce(rules, deal, score, bots, seed) {
  if (rules.announce === 'ladinisch') return { shown: engine.bottomCards(deal) };
  const before = (seat) => ({ rules, seat, hand: deal.hands[seat], history: [], score });
  const schlag = botSchlag(before(0), bots[0], seed);
  const trumpf = botTrumpf({ ...before(3), ...(!engine.isShownTogether(rules) && { schlag }) }, bots[3], seed);
  if (rules.announce === 'open') return { schlag, trumpf };
  const shownSchlag = deal.hands[0].find((card) => engine.schlagShownBy(card) === schlag);
  return { shown: { schlag: shownSchlag, trumpf: deal.hands[3].find((card) => engine.suitOf(card) === trumpf) } };
}

function nextMove(game, bots, seed) {
  const { offer, rules } = game.table.stake;
  const seat = offer ? engine.answererFor(rules, offer.to) : engine.seatOnTurn(game.table);
  const call = botCall(engine.viewOf(game, seat), bots[seat], seed);
  return call === 'stay' ? botCard(engine.viewOf(game, seat), bots[seat], seed) : engine.callMove(seat, call);
}

test('bots of every strength and style finish games by any rules', () => {
  fc.sample(anyRules, { seed: 5, numRuns: 14 }).forEach((rules, seed) => {
    const random = engine.seededRandom(seed);
    const bots = engine.perSeat(() => ({
      strength: engine.pick(STRENGTHS, random),
      style: engine.pick(OPPONENTS, random),
    }));
    const deal = engine.dealCards(rules, random);
    const score = engine.perTeam(() => Math.floor(random() * rules.target));
    const announced = announce(rules, deal, score, bots, seed);
    let game = engine.startGame({ rules, hands: deal.hands, score, announced });
    const signs = Object.fromEntries(
      engine.SEATS.map((seat) => [seat, engine.signsFor(game.ranking, deal.hands[seat])]),
    );
    if (seed % 2) game = { ...game, signs };
    while (!game.table.stake.result) {
      game = engine.applyMove(game, nextMove(game, bots, seed));
      expect(game.table.history.length).toBeLessThan(100);
    }
  });
});

test.each(STRENGTHS)('a %s bids in its style', (strength) => {
  const call = (style, position) => botCall(position, { strength, style }, 1);
  const alone = positionOf(HOPELESS, '1:raise', { signs: { cards: [], linke: 0 } });
  expect(call('solid', positionOf(STRONG))).toBe('raise');
  expect(call('stubborn', alone)).toBe('hold');
  expect(call('timid', alone)).toBe('go');
  expect(call('timid', { ...alone, score: [0, 8], history: engine.parseMoves('0:raise 1:hold 1:raise') })).toBe('hold');
});

const shareOfRaises = (position, bot) =>
  Array.from({ length: 60 }, (_, seed) => botCall(position, bot, seed)).filter((call) => call === 'raise').length / 60;

test('the strongest bot does what the coach advises', () => {
  const expert = { strength: 'expert', style: 'strong' };
  const positions = [positionOf(STRONG), positionOf(STRONG, '1:raise'), positionOf(HOPELESS, '1:raise'), LAST_CHANCE];
  for (const position of positions)
    expect(advise(position, { about: 'stake', quick: true, seed: 1 }).best).toContain(botCall(position, expert, 1));
  expect(botCall(positions[0], expert, 1)).toBe('stay');
});

test('a bluffer raises with a weak hand now and then, and a solid player never', () => {
  const weak = positionOf(HOPELESS, '', { signs: { cards: [], linke: 0 } });
  expect(shareOfRaises(weak, { strength: 'beginner', style: 'bluffer' })).toSatisfy(
    (share) => share > 0.1 && share < 0.5,
  );
  expect(shareOfRaises(weak, { strength: 'beginner', style: 'solid' })).toBe(0);
});

test.each(['standard', 'suedtirol-blind'])('no peeking in %s: other hidden cards change no advice', (id) => {
  const game = engine.applyMove(dealGame(PRESETS[id], 'peek'), dealGame(PRESETS[id], 'peek').hands[0][0]);
  const { hands, stock } = game;
  const redealt = {
    ...game,
    hands: [stock.slice(0, 4), hands[1], hands[3], hands[2]],
    stock: [...hands[0], ...stock.slice(4)],
  };
  const opinionsIn = (each) => [
    ...['card', 'stake'].map((about) => advise(engine.viewOf(each, 1), { about, quick: true })),
    ...STRENGTHS.map((strength) => botCard(engine.viewOf(each, 1), { strength, style: 'solid' }, 1)),
  ];
  expect(opinionsIn(redealt)).toEqual(opinionsIn(game));
});
