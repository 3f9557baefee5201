import { termsOf } from '@/lib/coach/advice/stake-terms';
import type { Advice } from '@/lib/coach/types';
import {
  TEAMS,
  checkPosition,
  seatAfter,
  teamOf,
  viewOf,
  winnerOf,
  type Game,
  type Position,
  type Rules,
  type Score,
  type Seat,
  type Team,
} from '@/lib/engine';
import { restsOn } from '@/lib/scenarios/rests-on';
import { botGame, drawSigning, opponentsOf, sightedSeat, type Seating } from './bot-game';
import { USUAL_MIX, decisionAt, decisionFor, drawOpponent, risksNothing, type Mix } from './decisions';
import { biddingDifficulty, biddingRating } from './difficulty';
import { playedSensibly } from './own-moves';
import { biddingScoreDrawer, scoreDrawer } from './score-drawing';
import { screen } from './prescreen';
import { clearAdvice } from './verify';
import { answerOf, glance, lessonOf, type Found, type Question, type Recipe, type Search, type Work } from './pausable';

/** What sets one bidding theme apart. */
interface Plan extends Pick<Seating, 'late'> {
  wants: readonly string[];
  /** Whether the decision belongs to the theme. */
  at: (game: Game) => boolean;
  /** Whether the rest of this game can hold no such decision. */
  past: (game: Game) => boolean;
  fits?: (advice: Advice) => boolean;
  /** Whether the partner's signs must matter. */
  bySigns?: boolean;
  mix?: Mix;
  scores?: (rules: Rules, team: Team) => Score[];
}

/** The share of searches that admit a score at which a raise or a hold risks nothing, or gains nothing. */
const SPECIAL_SHARE = 0.08;
/** The share of games in which the reader raises too, which leads to answers at higher values. */
const BIDDING_READER_SHARE = 0.25;
/** Outside these chances nobody needs to think, but for a bluff and for the moment of a raise. */
const SURE = 0.92;
const HOPELESS = 0.02;
/** Signs have a point if they turn the answer or move the winning chance by this much. */
const TELLING_SHIFT = 0.2;

/** With the last card played and already beaten, the answer rests on nothing that the reader holds. */
export function isOutOfIt({ ranking, table: { trick }, hands }: Game, reader: Seat): boolean {
  return (
    hands[reader].length === 0 && seatAfter(trick.leader, winnerOf(ranking, trick.cards), ranking.rules) !== reader
  );
}

function* signsMatter(question: Question, advice: Advice): Work<boolean> {
  const position: Position = { ...question.position, signs: undefined };
  const without = yield* glance({ ...question, position }, 400);
  return answerOf(without) !== answerOf(advice) || Math.abs(without.win - advice.win) >= TELLING_SHIFT;
}

function* searchBidding(plan: Plan, { rules, random, wanted, suits, replaced }: Search): Work<Found> {
  const { bySigns, late } = plan;
  const signs = bySigns ?? drawSigning(rules, random);
  const decision = decisionFor(wanted);
  const admitsSpecial = random() < SPECIAL_SHARE;
  const fits = (advice: Advice): boolean =>
    lessonOf(advice) === wanted &&
    (advice.win < SURE || decision === 'raise') &&
    (advice.win > HOPELESS || wanted === 'raise') &&
    (plan.fits?.(advice) ?? true);
  const drawers = TEAMS.map((team) =>
    plan.scores ? scoreDrawer(rules, plan.scores(rules, team), random) : biddingScoreDrawer(rules, random),
  );

  for (;;) {
    const reader = sightedSeat(rules, random);
    const opponent = drawOpponent(plan.mix ?? USUAL_MIX, random);
    const readerBids = decision === 'answer' && random() < BIDDING_READER_SHARE;
    const bidders = [...opponentsOf(reader, rules), ...(readerBids && !late ? [reader] : [])];
    const seating = { rules, score: drawers[teamOf(reader)](), reader, opponent, bidders, signs, late };
    const states: Game[] = [];
    for (const game of botGame(seating, random)) {
      yield 1;
      states.push(game);
      if (plan.past(game)) break;
      if (decisionAt(game, reader) !== decision || !plan.at(game) || isOutOfIt(game, reader)) continue;

      const position = viewOf(game, reader);
      const terms = termsOf(checkPosition(position));
      if (!admitsSpecial && (terms.special || risksNothing(terms))) continue;
      const task = { kind: decision === 'raise' ? 'ShouldYouRaise' : 'HoldOrGo', position, opponent } as const;
      if (restsOn(task, replaced)) continue;
      const question: Question = { position, about: 'stake', opponent };
      const rough = yield* screen(question, fits);
      if (!rough || !suits(...biddingRating(position, rough))) continue;
      if (bySigns && !(yield* signsMatter(question, rough))) continue;
      if (!(yield* playedSensibly(states, reader, opponent))) break;
      const advice = yield* clearAdvice(question);
      if (!advice || !fits(advice)) continue;
      return { task, difficulty: biddingDifficulty(position, advice) };
    }
  }
}

export const recipeOf = (plan: Plan): Recipe => ({
  wants: plan.wants,
  search: (search) => searchBidding(plan, search),
});
