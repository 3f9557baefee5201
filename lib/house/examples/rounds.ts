import {
  applyStep,
  deckOf,
  openingSteps,
  startRound,
  type Card,
  type Opening,
  type Round,
  type Rules,
} from '@/lib/engine';

/** Every seat takes its first choice, which asks for nothing, until the opening is there or the game starts. */
export function playedUntil(start: Round, isThere: (opening: Opening) => boolean): Round {
  let round = start;
  while (!round.game && !isThere(round.opening)) round = applyStep(round, openingSteps(round.opening)[0]);
  return round;
}

export const freshRound = (rules: Rules): Round => startRound(rules, [0, 0], deckOf(rules.deck));

/** A round in which the Vorhand is about to name the Schlag. */
export const dealtRound = (rules: Rules, start = freshRound(rules)): Round =>
  playedUntil(start, ({ stage }) => stage === 'schlag');

/** Just after a cut that turns up these cards, the first of them first. */
export function cutAt(rules: Rules, cards: readonly Card[]): Round {
  const rest = deckOf(rules.deck).filter((card) => !cards.includes(card) && !rules.kritische.includes(card));
  const lifted = [...rest.slice(0, 3), ...cards.toReversed()];
  const pack = [...lifted, ...deckOf(rules.deck).filter((card) => !lifted.includes(card))];
  return applyStep(startRound(rules, [0, 0], pack), `cut:${lifted.length}`);
}
