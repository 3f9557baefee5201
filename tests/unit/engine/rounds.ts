import fc from 'fast-check';
import * as engine from '@/lib/engine';
import { anyRules, randomMove } from './arbitraries';
import { HANDS, rulesOf } from './examples';

/** A pack that deals these hands after `cut:3`, provided that nobody keeps a cut card. */
export function packFor(rules, hands = HANDS) {
  const cards = hands.map(engine.parseCards);
  const dealt = [...cards.flatMap((hand) => hand.slice(0, 3)), ...cards.flatMap((hand) => hand.slice(3))];
  const rest = engine.deckOf(rules.deck).filter((card) => !dealt.includes(card));
  const lifted = rest.filter((card) => !rules.kritische.includes(card)).slice(0, 3);
  return [...lifted, ...dealt, ...rest.filter((card) => !lifted.includes(card))];
}

export const stepsOf = (line) => `cut:3 ${line}`.trim().split(' ');

export function roundAfter(preset, line = '', { hands = HANDS, score = [0, 0] } = {}) {
  const rules = rulesOf(preset);
  return engine.replayRound(rules, score, packFor(rules, hands), stepsOf(line));
}

function randomStep(round, random) {
  const { opening, game } = round;
  if (!game) return engine.pick(engine.openingSteps(opening), random);
  const seat = engine.pick(engine.SEATS, random);
  if (engine.mayShowMaschine(round, seat)) return `${seat}:maschine`;
  if (engine.maySign(round, seat) && random() < 0.5)
    return engine.signsStep(seat, engine.signsFor(game.ranking, opening.hands[random() < 0.7 ? seat : 0]));
  return randomMove(game, random);
}

/** Every state of a round played at random, false signs included. */
export function randomRound(rules, random) {
  const score = engine.perTeam(() => Math.floor(random() * rules.target));
  const rounds = [engine.startRound(rules, score, engine.shuffled(engine.deckOf(rules.deck), random))];
  while (!engine.resultOf(rounds.at(-1)))
    rounds.push(engine.applyStep(rounds.at(-1), randomStep(rounds.at(-1), random)));
  return rounds;
}

export const anyRound = fc
  .tuple(anyRules, fc.nat())
  .map(([rules, seed]) => randomRound(rules, engine.seededRandom(seed)));

/** The cards named anywhere in plain data, leaving out the rules and the partner's signs, which anyone may invent. */
export const cardsNamedIn = (data) =>
  JSON.stringify(data, (key, value) => (key === 'rules' || key === 'signs' ? undefined : value)).match(
    /(?<=["':])[HSEL](?:10|[AKOU6-9])(?=")/g,
  ) ?? [];

/** What the rules let a seat have seen, worked out apart from the engine's views. */
export function cardsSeenBy({ opening, game }, seat) {
  const { rules, hands, kept, returned, named, shown, swapped, seen } = opening;
  const announces = seat === 0 || seat === 3;
  const isHeldBack = rules.announce === 'blind' && rules.shownTogether && !shown.trumpf && seat === (swapped ? 0 : 3);
  return [
    ...(named.trumpf || shown.trumpf || announces || !rules.streng ? hands[seat] : []),
    ...(rules.cut.shown === 'cards' ? kept.flat() : []),
    ...seen[seat],
    ...returned[seat],
    ...(announces && !isHeldBack ? Object.values(shown) : []),
    ...(game && rules.deuten === 'one-look' ? hands[(seat + 2) % 4] : []),
    ...(game?.table.history ?? []),
  ];
}
