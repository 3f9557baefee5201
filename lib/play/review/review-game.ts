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
import { assumedStyle, isSecret } from '@/lib/play/practice/hidden-style';
import { PLAYER, partieAfter, type PartieRecord } from '@/lib/play/practice/record';
import { chancesToRaiseOf, decisionsOf, missedRaiseAmong, type Decision, type Judged } from './decisions';
import { replaysOf, upToGame, type Replay } from './replay';
import { isError } from './skill-and-luck';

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
  return { ...decision, position, opponent, advice, option };
}

/** A hidden style is unknown at the table, but may have been read: after the guess, a call that suits it counts too. */
function* judgeFairly(decision: Decision, record: PartieRecord, share: number): Generator<number, Judged> {
  const judged = yield* judge(decision, assumedStyle(record), share);
  const { style } = record.bot;
  if (isSecret(record) || style === judged.opponent || decision.about !== 'stake' || !isError(judged)) return judged;
  const knowing = yield* judge(decision, style, share);
  return isError(knowing) ? judged : knowing;
}

function replayOf(record: PartieRecord, index: number): Replay {
  const replay = replaysOf(upToGame(record, index)).at(index);
  if (!replay) throw new RuleError({ code: 'game-not-over' });
  return replay;
}

/** The chart takes about this share of a review's time. */
const CHART_SHARE = 0.3;

/** Grades the player's decisions in a finished game, and yields the share of a whole review that is done. */
export function* judgeGame(record: PartieRecord, index: number): Generator<number, Judged[]> {
  const replay = replayOf(record, index);
  const questions = [...decisionsOf(replay), ...chancesToRaiseOf(replay)];
  const judged: Judged[] = [];
  for (const question of questions)
    judged.push(
      yield* judgeFairly(question, record, CHART_SHARE + ((1 - CHART_SHARE) * judged.length) / questions.length),
    );

  const missed = missedRaiseAmong(judged.filter(({ action }) => action === 'stay'));
  const taken = judged.filter(({ action, advice }) => action !== 'stay' && advice.options.length > 1);
  return [...taken, ...(missed ? [missed] : [])].sort((a, b) => a.moment - b.moment);
}

/** Reviews a finished game of a record, and yields the share of the work done. */
export function* reviewGame(record: PartieRecord, index: number): Generator<number, GameReview> {
  const replay = replayOf(record, index);
  const { moments, seat, partie } = replay;
  const chances: GameReview['chances'] = [];
  for (const round of moments) {
    chances.push(chanceAt(round, seat, assumedStyle(record)));
    yield CHART_SHARE * (chances.length / moments.length);
  }
  return {
    chances,
    decisions: yield* judgeGame(record, index),
    partieChance: { before: partieChanceOf(partie), after: partieChanceOf(partieAfter(replay)) },
  };
}
