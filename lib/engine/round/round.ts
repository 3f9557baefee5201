import type { Announcement, ShownCards } from '../tricks/announcement';
import { deckOf, isCard, type Card } from '../basics/cards';
import { questionsFor, startGame, withAnswer, type Game } from '../game/game';
import { MASCHINE, maschineIn } from '../tricks/kritische';
import {
  TALK_QUESTIONS,
  checkAnswer,
  whyMayNotAsk,
  type Asked,
  type TalkAnswer,
  type TalkQuestion,
} from '../game/talk';
import { applyMove } from '../game/move';
import { parseCards, parseMove, type Move } from '../basics/notation';
import { afterOpeningStep, openingSteps, startOpening, type Opening, type OpeningStep } from './opening';
import { foldSteps, refuse, refuseIf } from '../basics/refusal';
import { checkCards, isBlind, type Rules } from '../basics/rules';
import { SEATS, partnerOf, teamOf, type Score, type Seat } from '../basics/seats';
import { cardsSignalled, partnersShare, type Signs } from '../tricks/signs';
import type { Result } from '../scoring/stake';
import { checkScore } from '../scoring/gespannt';

/**
 * `2:signs:1:HK,S7` says that seat 2 signals one Linke and those two cards, and nothing about trumps. With `:2:LA` added,
 * it also signals two small trumps and that high one. `0:asks:strength` is a question to the partner, and `2:says:two` its answer.
 */
export type Step =
  | OpeningStep
  | Move
  | `${Seat}:maschine`
  | `${Seat}:signs:${number}:${string}`
  | `${Seat}:asks:${TalkQuestion}`
  | `${Seat}:says:${TalkAnswer}`;

/** Everything that happens with one shuffled pack. Never hand it to a bot: use `roundViewOf`. */
export interface Round {
  score: Score;
  opening: Opening;
  /** From the announcement on. */
  game: Game | null;
  /** The seat that showed a Maschine, which ends the game. */
  maschine: Seat | null;
  /** The question that waits for its answer. Nothing else happens meanwhile. */
  asked?: Asked;
}

export const signsStep = (seat: Seat, { linke, cards, trumps }: Signs): Step =>
  `${seat}:signs:${linke}:${cards.join()}${trumps ? `:${trumps.small}:${trumps.cards.join()}` : ''}`;

export function startRound(rules: Rules, score: Score, pack: readonly Card[]): Round {
  checkScore(rules, score);
  checkCards(rules, pack);
  const missing = deckOf(rules.deck).find((card) => !pack.includes(card));
  if (missing) refuse({ code: 'card-missing', card: missing });
  return { score, opening: startOpening(rules, pack), game: null, maschine: null };
}

export const resultOf = ({ game, maschine }: Round): Result | null =>
  maschine === null ? (game?.table.stake.result ?? null) : { team: teamOf(maschine), points: MASCHINE.points };

/** After the announcement, when every seat has its cards, and before anything is played or called. */
export const mayShowMaschine = (round: Round, seat: Seat): boolean =>
  !resultOf(round) &&
  round.game?.table.history.length === 0 &&
  maschineIn(round.opening.rules, round.game.hands[seat]).length > 0;

/** Once a game. */
export const maySign = (round: Round, seat: Seat): boolean =>
  partnersShare(round.opening.rules) === 'signs' && round.game !== null && !round.game.signs[seat] && !resultOf(round);

function gameAfter(opening: Opening, score: Score): Game | null {
  const { rules, hands, stage, named, shown, swapped } = opening;
  if (stage !== 'announced') return null;
  return startGame({
    rules,
    hands,
    score,
    swapped,
    announced: isBlind(rules) ? { shown: shown as ShownCards } : (named as Announcement),
  });
}

function afterQuestion(round: Round, game: Game, seat: Seat, text: string): Round {
  const question = TALK_QUESTIONS.find((each) => each === text) ?? refuse({ code: 'question-forbidden' });
  refuseIf(whyMayNotAsk(game.table, game.talk, { seat, question }));
  if (!questionsFor(game, seat).includes(question)) refuse({ code: 'question-not-now', question });
  return { ...round, asked: { seat, question } };
}

function afterAnswer(round: Round, game: Game, asked: Asked, step: string): Round {
  const start = `${partnerOf(asked.seat)}:says:`;
  if (!step.startsWith(start)) refuse({ code: 'question-open' });
  return {
    ...round,
    asked: undefined,
    game: withAnswer(game, asked, checkAnswer(asked.question, step.slice(start.length))),
  };
}

/** Takes any text, as a stored game or a link may hold it, and refuses what is not allowed at this moment. */
export function applyStep(round: Round, step: string): Round {
  const notNow = (): never => refuse({ code: 'step-not-now', text: step });
  if (resultOf(round)) refuse({ code: 'game-over' });
  const { game } = round;
  if (!game) {
    const opening = afterOpeningStep(
      round.opening,
      openingSteps(round.opening).find((allowed) => allowed === step) ?? notNow(),
    );
    return { ...round, opening, game: gameAfter(opening, round.score) };
  }
  if (round.asked) return afterAnswer(round, game, round.asked, step);
  const [who, verb, linke, cards = '', small = null, high = ''] = step.split(':');
  if (isCard(step) || (verb !== 'maschine' && verb !== 'signs' && verb !== 'asks'))
    return { ...round, game: applyMove(game, parseMove(step)) };
  const seat = SEATS.find((each) => String(each) === who) ?? notNow();
  if (verb === 'asks') return afterQuestion(round, game, seat, step.slice(`${who}:asks:`.length));
  if (verb === 'maschine') return mayShowMaschine(round, seat) ? { ...round, maschine: seat } : notNow();
  if (!maySign(round, seat) || !/^[0-3]$/.test(linke) || !/^[0-5]$/.test(small ?? '0')) notNow();
  // False signs are allowed, so they are held against the deck but not against the hand.
  const signs: Signs = { linke: Number(linke), cards: parseCards(cards) };
  if (small !== null) signs.trumps = { small: Number(small), cards: parseCards(high) };
  checkCards(round.opening.rules, cardsSignalled(signs));
  return { ...round, game: { ...game, signs: { ...game.signs, [seat]: signs } } };
}

export const replayRound = (rules: Rules, score: Score, pack: readonly Card[], steps: readonly string[]): Round =>
  foldSteps(steps, startRound(rules, score, pack), applyStep);
