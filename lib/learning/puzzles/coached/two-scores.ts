import { leadNeeded } from '@/lib/coach/advice/puzzle-bar';
import { termsOf } from '@/lib/coach/advice/stake-terms';
import { isBold, type Advice } from '@/lib/coach/types';
import { RuleError, attempt, checkPosition, viewOf, type Game, type Score } from '@/lib/engine';
import type { TwoScoresTask } from '@/lib/scenarios';
import { calmScores, possibleScores } from '../scores';
import { botGame, drawSigning, opponentsOf, sightedSeat } from './bot-game';
import { USUAL_MIX, decisionAt, drawOpponent, risksNothing, type Decision } from './decisions';
import { biddingRating, difficultyOf, twoScoresRating, type Rating } from './difficulty';
import { playedSensibly } from './own-moves';
import { scoreDrawer } from './score-drawing';
import { screen } from './prescreen';
import { clearAdvice, questionsOf } from './verify';
import { answerOf, glance, leadOf, type Found, type Question, type Recipe, type Search, type Work } from './pausable';

/** Whether the reader raises or holds at the first score and at the second. */
const DARES: Record<string, readonly boolean[]> = {
  first: [true, false],
  second: [false, true],
  both: [true, true],
  neither: [false, false],
};

const SCORES_TRIED = 14;
const PROSPECT_DEALS = 120;
const FREE_RAISE_SHARE = 0.1;
const ANSWERING_SHARE = 0.8;
/** With a hand outside these chances the score hardly ever turns the answer. */
const IN_DOUBT: Record<Decision, [number, number]> = { raise: [0.25, 0.8], answer: [0.05, 0.4] };
/** Two scores should differ by more than a stroke or two. */
const LEAST_DISTANCE = 4;

interface Prospect {
  score: Score;
  /** What raising or holding gains over the careful call, in leads that a puzzle needs. */
  gain: number;
  isFree: boolean;
}

/** A rough look at another score. Null if the same decision does not arise there. */
function* prospectAt(question: Question, score: Score, { stake }: Advice): Work<Prospect | null> {
  const position = { ...question.position, score };
  const terms = attempt(() => termsOf(checkPosition(position)));
  if (terms instanceof RuleError || terms.kind !== stake?.kind || terms.value !== stake.value) return null;
  const advice = yield* glance({ ...question, position }, PROSPECT_DEALS);
  // The task offers two calls at each score.
  if (advice.options.length > 2) return null;
  const lead = leadOf(advice) / leadNeeded(position, 'stake');
  return { score, gain: isBold(answerOf(advice)) ? lead : -lead, isFree: risksNothing(terms) };
}

function pairFor(prospects: readonly Prospect[], dares: readonly boolean[]): [Score, Score] | null {
  const [firsts, seconds] = dares.map((bold) =>
    prospects.filter(({ gain }) => (bold ? gain : -gain) > 1.2).map(({ score }) => score),
  );
  for (const first of firsts) {
    const second = seconds.find(([a, b]) => Math.abs(a - first[0]) + Math.abs(b - first[1]) >= LEAST_DISTANCE);
    if (second) return [first, second];
  }
  return null;
}

function* verified(task: TwoScoresTask, states: readonly Game[], { wanted, suits }: Search): Work<Found | null> {
  const questions = questionsOf(task);
  const fitsAt = (index: number) => (advice: Advice) => isBold(answerOf(advice)) === DARES[wanted][index];
  const rough: Rating[] = [];
  for (const [index, question] of questions.entries()) {
    const advice = yield* screen(question, fitsAt(index));
    if (!advice) return null;
    rough.push(biddingRating(question.position, advice));
  }
  if (!suits(...twoScoresRating(rough))) return null;
  if (!(yield* playedSensibly(states, task.position.seat, task.opponent))) return null;
  const each: Rating[] = [];
  for (const [index, question] of questions.entries()) {
    const advice = yield* clearAdvice(question);
    if (!advice || !fitsAt(index)(advice)) return null;
    each.push(biddingRating(question.position, advice));
  }
  return { task, difficulty: difficultyOf(...twoScoresRating(each)) };
}

function* searchTwoScores(search: Search): Work<Found> {
  const { rules, random, wanted } = search;
  const admitsFree = random() < FREE_RAISE_SHARE;
  const signs = drawSigning(rules, random);
  const drawScore = scoreDrawer(rules, calmScores(rules), random);
  const drawAnyScore = scoreDrawer(rules, possibleScores(rules), random);
  for (;;) {
    const decision: Decision = random() < ANSWERING_SHARE ? 'answer' : 'raise';
    const [least, most] = IN_DOUBT[decision];
    const reader = sightedSeat(rules, random);
    const opponent = drawOpponent(USUAL_MIX, random);
    const states: Game[] = [];
    for (const game of botGame(
      { rules, score: drawScore(), reader, opponent, bidders: opponentsOf(reader, rules), signs },
      random,
    )) {
      yield 1;
      states.push(game);
      const { raisers, offer } = game.table.stake;
      // Earlier calls would have to make sense at both scores.
      if (raisers.length > 0 && !offer) break;
      if (decisionAt(game, reader) !== decision) continue;
      const position = viewOf(game, reader);
      const question: Question = { position, about: 'stake', opponent };
      const advice = yield* glance(question, PROSPECT_DEALS);
      if (advice.win < least || advice.win > most) continue;

      const prospects: Prospect[] = [];
      for (const score of new Set(Array.from({ length: SCORES_TRIED }, drawAnyScore))) {
        const prospect = yield* prospectAt(question, score, advice);
        if (prospect && (admitsFree || !prospect.isFree)) prospects.push(prospect);
      }
      const pair = pairFor(prospects, DARES[wanted]);
      if (!pair) continue;
      const [score, otherScore] = pair;
      const task: TwoScoresTask = { kind: 'TwoScores', position: { ...position, score }, otherScore, opponent };
      const found = yield* verified(task, states, search);
      if (found) return found;
    }
  }
}

/** Mostly the score turns the answer; sometimes not, or the reader could count on it. */
export const twoScores: Recipe = {
  wants: ['first', 'second', 'both', 'neither', 'first', 'second'],
  search: searchTwoScores,
};
