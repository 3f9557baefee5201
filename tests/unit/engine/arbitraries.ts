import fc from 'fast-check';
import * as engine from '@/lib/engine';

const oneOf = (values) => fc.constantFrom(...values);
const flag = fc.boolean();

/** Any valid rule set. */
export const anyRules = oneOf(engine.DECK_SIZES)
  .chain((deck) =>
    fc.record(
      {
        deck: fc.constant(deck),
        kritische: fc.oneof(
          fc.shuffledSubarray([...engine.deckOf(deck)], { maxLength: 4 }),
          fc.shuffledSubarray(['HK', 'S7', 'E7', ...(deck > 32 ? ['S6'] : [])]),
        ),
        weli: oneOf(engine.WELI_PLACES),
        weliAsSchlag: flag,
        guter: flag,
        announce: oneOf(['open', ...engine.ANNOUNCE_MODES]),
        target: fc.integer({ min: 5, max: 31 }),
        follow: fc.record({
          when: oneOf(engine.FOLLOW_WHEN),
          kritischRechte: flag,
          who: oneOf(engine.FOLLOW_WHO),
          mayKeep: fc.subarray([...engine.KEEPABLE_ROLES]),
          linkeAllowed: flag,
          endsAfterKritisch: flag,
        }),
        bidding: fc.record({
          from: oneOf(engine.BIDDING_FROM),
          who: oneOf(engine.BIDDING_WHO),
          max: oneOf(['none', 'needed', 3, 4, 6]),
          lastTrickLimit: flag,
        }),
        gespannt: fc.record({
          within: fc.integer({ min: 2, max: 4 }),
          effect: oneOf(engine.GESPANNT_EFFECTS),
          value: oneOf([3, 4]),
          minLead: oneOf([0, 0, 2, 4]),
          trailingMayBid: flag,
          mayCounter: flag,
        }),
        schoenere: flag,
        schlagwechsel: flag,
        schlecken: flag,
        maschine: flag,
        streng: flag,
        deuten: oneOf(engine.DEUTEN_MODES),
        schneiderDouble: flag,
      },
      { noNullPrototype: true },
    ),
  )
  .map((settings) => JSON.parse(JSON.stringify(settings)))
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
  if (offer) return engine.callMove(offer.to + engine.pick([0, 2], random), random() < 0.85 ? 'hold' : 'go');
  const raisers = engine.SEATS.filter(
    (seat) => !engine.whyMayNotRaise(game.ranking, game.table, seat, game.hands[seat]),
  );
  if (raisers.length > 0 && random() < 0.12) return engine.callMove(engine.pick(raisers, random), 'raise');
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
