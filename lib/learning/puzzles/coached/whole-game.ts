import { leadNeeded } from '@/lib/coach/advice/puzzle-bar';
import { planOf } from '@/lib/coach/sampling/plan';
import type { Advice } from '@/lib/coach/types';
import { partnerOf, strongestFirst, viewOf, type Game, type Random, type Seat } from '@/lib/engine';
import { SPOILS_FROM, isAnswer, isOutshone, spoils, turningPointOf, type Moment } from '../whole-game/judging';
import { callsAt, isOver, stepAt, type Step } from '../whole-game/steps';
import { isOutOfIt } from './bidding';
import { botDeal, drawSigning, sightedSeat, type Seating } from './bot-game';
import { USUAL_MIX, drawOpponent } from './decisions';
import { biddingDifficulty, biddingRating } from './difficulty';
import { glance, leadOf, type Found, type Question, type Recipe, type Search, type Work } from './pausable';
import { biddingScoreDrawer } from './score-drawing';
import { ScriptedGame } from './scripted-game';
import { clearAdvice } from './verify';

/** Let the first chance pass and raise later; raise at the first chance; keep quiet to the end; or go. */
const LESSONS = ['later', 'first', 'never', 'go'] as const;
type Lesson = (typeof LESSONS)[number];
const WANTS: readonly Lesson[] = ['later', 'never', 'first', 'later', 'go'];

/** Of the strongest cards dealt, the reader must hold some if a clear raise is to be likely. */
const TOP_CARDS = 5;
/** Fewer chances to raise are no question of timing, and more decisions do not fit on a phone's timeline. */
const LEAST_CHANCES = 3;
const MOST_DECISIONS = 7;
/** Keeping quiet needs a hand that tempts at some moment, and going one that is not hopeless. */
const TEMPTING = 0.4;
const HOPELESS = 0.02;
const [FIRST_LOOK, SECOND_LOOK] = [80, 400];
/** On the rating's scale: the deciding moment is not pointed out, and the other calls must be right too. */
const HARDER_BY = 100;
const WITHOUT_CRUX = 1100;
const CHOOSY_DEALS = 4;
/** Bots that keep outbidding the reader make a game slow to script and its link too long to share. */
const MOST_BRANCHES = { thorough: 200, hurried: 60 };
/** In the units of `Work`, for the bots' moves between two decisions. */
const PLAYING_COST = 10;

const questionAt = ({ task: { position, opponent } }: Step): Question => ({ position, about: 'stake', opponent });

const firstChanceIn = (line: readonly Moment[]): Moment | undefined => line.find(({ step }) => !isAnswer(step));

export function lessonOf(line: readonly Moment[]): Lesson {
  const turn = turningPointOf(line);
  if (!turn) return 'never';
  if (isAnswer(turn.step)) return 'go';
  return turn === firstChanceIn(line) ? 'first' : 'later';
}

const isClear = ({ step, advice }: Moment): boolean =>
  advice.best.length === 1 && leadOf(advice) >= Math.max(SPOILS_FROM, leadNeeded(step.task.position, 'stake'));

/** Whether the start of a quiet line can still lead to the lesson. Raising at once must never be merely as good. */
function mayTeach(line: readonly Moment[], lesson: Lesson): boolean {
  const turn = turningPointOf(line);
  const passed = firstChanceIn(turn ? line.slice(0, line.indexOf(turn)) : line);
  if (passed && (lesson === 'first' || !spoils(passed.advice, 'raise'))) return false;
  if (!turn) return true;
  // Going at once would end the game with its first tap.
  if (turn === line[0] && isAnswer(turn.step)) return false;
  return lessonOf(line) === lesson && isClear(turn) && turn.advice.win > HOPELESS && !isOutshone(line, turn);
}

/** A look at the open cards, which spares playing most of the deals that cannot teach the lesson. */
function isPromising({ ranking, hands }: Game, reader: Seat, lesson: Lesson): boolean {
  const top = strongestFirst(ranking, hands.flat()).slice(0, TOP_CARDS);
  const [own, partners] = [reader, partnerOf(reader)].map(
    (seat) => top.filter((card) => hands[seat].includes(card)).length,
  );
  if (lesson === 'go') return own >= 1 && own + partners <= 2;
  return own >= 1 && own + partners >= (lesson === 'never' ? 2 : 3);
}

/** The decision that makes the puzzle: the turning point, or else the most tempting raise that is clearly wrong. */
function cruxOf(line: readonly Moment[]): Moment | undefined {
  const temptations = line.filter((each) => !isAnswer(each.step) && each.advice.win >= TEMPTING && isClear(each));
  return turningPointOf(line) ?? temptations.sort((a, b) => b.advice.win - a.advice.win).at(0);
}

/** The verdict that the page will get. Comparing other opponents does not change it. */
function fullAdvice(step: Step): Work<Advice> {
  const { position, opponent } = step.task;
  const plan = planOf(position.rules, { opponent });
  return glance(questionAt(step), plan.deals, { ...plan, dealsPerComparison: null });
}

/** Advice on one step after another. Null as soon as the line can teach none of the lessons. */
function* weighed(
  steps: readonly Step[],
  lessons: readonly Lesson[],
  advise: (step: Step) => Work<Advice>,
): Work<Moment[] | null> {
  const line: Moment[] = [];
  for (const step of steps) {
    line.push({ step, advice: yield* advise(step) });
    if (!lessons.some((lesson) => mayTeach(line, lesson))) return null;
  }
  return lessons.includes(lessonOf(line)) && cruxOf(line) ? line : null;
}

/** The deciding moment of a quiet line, if the line teaches one of the lessons and that moment meets the bar. */
export function* clearLesson(steps: readonly Step[], lessons: readonly Lesson[] = LESSONS): Work<Moment | null> {
  const crux = cruxOf((yield* weighed(steps, lessons, fullAdvice)) ?? []);
  return crux && (yield* clearAdvice(questionAt(crux.step))) ? crux : null;
}

interface Candidate {
  script: ScriptedGame;
  first: Game;
  line: Moment[];
}

/** Plays a deal with a reader who keeps quiet, and gives it up as soon as a glance says that it will not do. */
function* candidate(seating: Seating, random: Random, lesson?: Lesson): Work<Candidate | null> {
  const { reader, opponent } = seating;
  let deal = botDeal(seating, random);
  while (!isPromising(deal, reader, lesson ?? 'never')) deal = botDeal(seating, random);
  const script = new ScriptedGame(seating, random());
  const first = script.playOn(deal);
  const line: Moment[] = [];
  const mayDo = (): boolean => !lesson || mayTeach(line, lesson);
  yield PLAYING_COST;
  for (let game = first; !isOver(game);) {
    const step = stepAt('', viewOf(game, reader), { opponent });
    const moment = { step, advice: yield* glance(questionAt(step), FIRST_LOOK) };
    line.push(moment);
    // So few deals cannot tell whether a small lead is large enough.
    const isDoubtful = Math.abs(leadOf(moment.advice) - SPOILS_FROM) < SPOILS_FROM / 2;
    if (isDoubtful && !mayDo()) moment.advice = yield* glance(questionAt(step), SECOND_LOOK);
    if (line.length > MOST_DECISIONS || !mayDo()) return null;
    if (turningPointOf(line) === moment && isOutOfIt(game, reader)) return null;
    game = script.after(game, callsAt(game)[0], moment.advice.stake?.liesLow);
    yield PLAYING_COST;
  }
  return line.filter(({ step }) => !isAnswer(step)).length >= LEAST_CHANCES ? { script, first, line } : null;
}

function seatingDrawer({ rules, random }: Search): () => Seating {
  const [drawScore, signs] = [biddingScoreDrawer(rules, random), drawSigning(rules, random)];
  return () => ({
    rules,
    score: drawScore(),
    reader: sightedSeat(rules, random),
    opponent: drawOpponent(USUAL_MIX, random),
    bidders: [],
    signs,
  });
}

const difficultyOf = ({ step, advice }: Moment): number => biddingDifficulty(step.task.position, advice) + HARDER_BY;

function* thoroughSearch(search: Search): Work<Found> {
  const lesson = LESSONS.find((each) => each === search.wanted) ?? 'later';
  const drawSeating = seatingDrawer(search);
  for (;;) {
    const found = yield* candidate(drawSeating(), search.random, lesson);
    if (!found || lessonOf(found.line) !== lesson || !cruxOf(found.line)) continue;
    const steps = found.line.map(({ step }) => step);
    const rough = cruxOf((yield* weighed(steps, [lesson], (step) => glance(questionAt(step), SECOND_LOOK))) ?? []);
    if (!rough || !search.suits(...biddingRating(rough.step.task.position, rough.advice))) continue;
    const crux = yield* clearLesson(steps, [lesson]);
    const sequel = crux && (yield* found.script.sequelOf(found.first, MOST_BRANCHES.thorough));
    if (sequel) return { task: steps[0].task, sequel, difficulty: difficultyOf(crux) };
  }
}

/** Takes the first game that seems to have a deciding moment, and after a few deals any game at all. */
function* hurriedSearch(search: Search): Work<Found> {
  const drawSeating = seatingDrawer(search);
  for (let deals = 1; ; deals++) {
    const found = yield* candidate(drawSeating(), search.random);
    const crux = found && cruxOf(found.line);
    if (!found || (!crux && deals < CHOOSY_DEALS)) continue;
    const sequel = yield* found.script.sequelOf(found.first, MOST_BRANCHES.hurried);
    if (sequel) return { task: found.line[0].step.task, sequel, difficulty: crux ? difficultyOf(crux) : WITHOUT_CRUX };
  }
}

export const wholeGame: Recipe = {
  wants: WANTS,
  search: (search) => (search.hurried ? hurriedSearch : thoroughSearch)(search),
};
