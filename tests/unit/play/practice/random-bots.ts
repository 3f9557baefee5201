import * as engine from '@/lib/engine';

const { pick } = engine;
const SHARES = { signs: 0.5, questions: 0.1, raises: 0.08, holds: 0.6 };

/** Bots that pick among the steps that the engine offers. They need no coach, and reach the calls that sensible bots avoid. */
export function randomStep(round, random) {
  const { opening, game, asked } = round;
  if (!game) return pick(engine.openingSteps(opening), random);
  if (asked) return `${engine.partnerOf(asked.seat)}:says:${pick(engine.answersTo(asked.question), random)}`;
  const seats = engine.seatsAt(opening.rules);
  const [seat, question] = [pick(seats, random), pick(engine.TALK_QUESTIONS, random)];
  if (engine.mayShowMaschine(round, seat)) return `${seat}:maschine`;
  if (engine.maySign(round, seat) && random() < SHARES.signs)
    return engine.signsStep(seat, engine.signsFor(game.ranking, opening.hands[seat]));
  if (random() < SHARES.questions && engine.questionsFor(game, seat).includes(question))
    return `${seat}:asks:${question}`;

  const { offer } = game.table.stake;
  const calls =
    offer || random() < SHARES.raises
      ? seats.flatMap((each) => engine.legalCalls(game, each).map((call) => engine.callMove(each, call)))
      : [];
  const holds = calls.filter((call) => engine.callOf(call) === 'hold');
  if (offer && random() < SHARES.holds) return pick(holds, random);
  return pick(calls.length > 0 ? calls : engine.legalCards(game), random);
}
