import { SEATS, cardsIn, perSeat, refuse, startGame, type Card, type PerSeat, type Position } from '@/lib/engine';

/** A moment in a whole deal: the engine checks the history against all four hands. With `open`, the seat sees them. */
export function positionInDeal(position: Position, deal: PerSeat<readonly Card[]>, open = false): Position {
  const { rules, schlag, trumpf, seat, history, score } = position;
  if (!schlag || !trumpf) return refuse({ code: 'announcement-missing' });
  const played = cardsIn(history);
  const held = perSeat((each) => deal[each].filter((card) => !played.includes(card)));
  const { hands } = startGame({ rules, hands: held, announced: { schlag, trumpf }, history, score });
  const others = SEATS.filter((other) => other !== seat).map((other) => [other, hands[other]]);
  return { ...position, hand: hands[seat], known: open ? Object.fromEntries(others) : position.known };
}
