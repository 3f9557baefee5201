import fc from 'fast-check';
import * as engine from '@/lib/engine';

const oneOf = (values) => fc.constantFrom(...values);
const someCards = (deck) =>
  fc.oneof(
    fc.shuffledSubarray([...engine.deckOf(deck)], { maxLength: engine.SETTINGS.kritische.most }),
    fc.shuffledSubarray(['HK', 'S7', 'E7', ...(deck > 32 ? ['S6'] : [])]),
  );

function anyIn({ oneOf: words = [], listOf, least, most }) {
  if (listOf) return fc.subarray([...listOf]);
  if (least === undefined) return oneOf(words);
  if (most < Infinity) return fc.oneof(...words.map(fc.constant), fc.integer({ min: least, max: most }));
  return oneOf([...words, ...[0, 1, 2, 4].map((step) => least + step)]);
}

const ANY_VALUE = Object.fromEntries(engine.SETTING_KEYS.map((key) => [key, anyIn(engine.SETTINGS[key])]));

/** Any valid rule set. */
export const anyRules = ANY_VALUE.deck
  .chain((deck) => fc.record({ ...ANY_VALUE, deck: fc.constant(deck), kritische: someCards(deck) }))
  .map((values) => Object.entries(values).reduce((settings, entry) => engine.withSetting(settings, ...entry), {}))
  .filter((settings) => engine.contradictionsOf(settings).length === 0)
  .map(engine.checkRules);

export function randomGame(rules, random, score = engine.perTeam(() => Math.floor(random() * rules.target))) {
  const deal = engine.dealCards(rules, random);
  const announced = engine.isBlind(rules)
    ? { shown: engine.bottomCards(deal) }
    : engine.pick(engine.possibleAnnouncements(rules), random);
  return engine.startGame({ rules, hands: deal.hands, announced, score });
}

export function randomMove(game, random) {
  const { offer } = game.table.stake;
  const anyOf = (seat, usual) =>
    engine.callMove(seat, engine.pick([usual, ...engine.rareCallsAt(game.table, seat)], random));
  if (offer) {
    const seat = engine.pick(
      engine.seatsAt(game.ranking.rules).filter((each) => engine.isAsked(game.table, each)),
      random,
    );
    return anyOf(seat, random() < 0.85 ? 'hold' : 'go');
  }
  const raisers = engine
    .seatsAt(game.ranking.rules)
    .filter((seat) => !engine.whyMayNotRaise(game.ranking, game.table, seat, game.hands[seat]));
  if (raisers.length > 0 && random() < 0.12) return anyOf(engine.pick(raisers, random), 'raise');
  return engine.pick(engine.legalCards(game), random);
}

/** Every state of a game played at random, from the announcement to the end. */
export function playOut(start, random) {
  const states = [start];
  while (!states.at(-1).table.stake.result) {
    if (states.length > 200) throw new Error('The game does not end');
    states.push(engine.applyMove(states.at(-1), randomMove(states.at(-1), random)));
  }
  return states;
}

export const anyPlayedGame = fc.tuple(anyRules, fc.nat()).map(([rules, seed]) => {
  const random = engine.seededRandom(seed);
  return playOut(randomGame(rules, random), random);
});
