import { analyse, partieChance } from '@/lib/coach';
import { planOf } from '@/lib/coach/sampling/plan';
import { oddsBy } from '@/lib/coach/advice/odds';
import { situationOf } from '@/lib/coach/advice/study';
import type { Opponent } from '@/lib/coach/types';
import {
  RuleError,
  attempt,
  resultOf,
  roundViewOf,
  scoreForGame,
  seatOfChair,
  teamOf,
  type Partie,
  type Position,
  type Round,
  type Seat,
} from '@/lib/engine';
import { PLAYER, partieAfter, type PartieRecord } from '@/lib/play/practice/record';
import { chancesToRaiseOf, decisionsOf, missedRaiseAmong, type Decision, type Judged } from './decisions';
import { replaysOf, upToGame } from './replay';

export interface GameReview {
  /** By moment, the chance to win the game as the player could know it; null before the announcement. */
  chances: (number | null)[];
  /** In the order of play. */
  decisions: Judged[];
  /** The player's chance to win the Partie. */
  partieChance: { before: number; after: number };
}

/** Enough for a chart: the margin is about 2 points. */
const CHART_DEALS = 2_500;

/** Signs that no deal fits were false, and are left out. */
function believable(position: Position, opponent: Opponent): Position {
  if (!position.signs) return position;
  const probe = { ...planOf(position.rules, { opponent, quick: true }), deals: 1 };
  const isFalse = attempt(() => oddsBy(situationOf(position), probe)) instanceof RuleError;
  return isFalse ? { ...position, signs: undefined } : position;
}

function chanceAt(round: Round, seat: Seat, opponent: Opponent): number | null {
  const result = resultOf(round);
  if (result) return Number(result.team === teamOf(seat));
  if (!round.game) return null;
  const position = believable(roundViewOf(round, seat), opponent);
  const plan = { ...planOf(position.rules, { opponent, quick: true }), deals: CHART_DEALS };
  return oddsBy(situationOf(position), plan).win;
}

function partieChanceOf(partie: Partie): number {
  if (partie.winner !== null) return Number(partie.winner === teamOf(PLAYER));
  return partieChance(partie.rules, scoreForGame(partie), teamOf(seatOfChair(partie, PLAYER)));
}

/** Yields `share` between the coach's batches, so that it can be cancelled there. */
function* judge(decision: Decision, opponent: Opponent, share: number): Generator<number, Judged> {
  const position = believable(decision.position, opponent);
  const batches = analyse(position, { about: decision.about, opponent });
  let batch = batches.next();
  for (; !batch.done; batch = batches.next()) yield share;
  const advice = batch.value;
  const option = advice.options.find(({ action }) => action === decision.action);
  if (!option) throw new Error(`The coach did not weigh ${decision.action}`);
  return { ...decision, position, advice, option };
}

/** A decision takes about as long as this many points of the chart. */
const DECISION_WORK = 8;

/** Reviews a finished game of a record, and yields the share of the work done. */
export function* reviewGame(record: PartieRecord, index: number): Generator<number, GameReview> {
  const replay = replaysOf(upToGame(record, index)).at(index);
  if (!replay) throw new RuleError({ code: 'game-not-over' });
  const { moments, seat, partie } = replay;
  const opponent = record.bot.style;
  const questions = [...decisionsOf(replay), ...chancesToRaiseOf(replay)];
  const work = moments.length + questions.length * DECISION_WORK;

  const chances: GameReview['chances'] = [];
  for (const round of moments) {
    chances.push(chanceAt(round, seat, opponent));
    yield chances.length / work;
  }
  const judged: Judged[] = [];
  for (const question of questions)
    judged.push(yield* judge(question, opponent, (moments.length + judged.length * DECISION_WORK) / work));

  const missed = missedRaiseAmong(judged.filter(({ action }) => action === 'stay'));
  const taken = judged.filter(({ action, advice }) => action !== 'stay' && advice.options.length > 1);
  return {
    chances,
    decisions: [...taken, ...(missed ? [missed] : [])].sort((a, b) => a.moment - b.moment),
    partieChance: { before: partieChanceOf(partie), after: partieChanceOf(partieAfter(replay)) },
  };
}
