import { openingStake, type Game } from '@/lib/engine';
import { gespanntTeamChooses } from '../offered';
import { possibleScores } from '../scores';
import { recipeOf } from './bidding';
import { inLastTrick } from './bot-game';
import { USUAL_MIX } from './decisions';
import { answerOf } from './pausable';

const BLUFF_UNDER = 0.35;
const RAISING = ['raise', 'stay'];
const TIMING = ['raise', 'wait', 'raise', 'stay'];
const ANSWERING = ['hold', 'go'];

const always = (): boolean => true;
const never = (): boolean => false;
const raises = ({ table }: Game): number => table.stake.raisers.length;
const raisedOrLate = (game: Game): boolean => raises(game) > 0 || inLastTrick(game);

export const raise = recipeOf({
  wants: TIMING,
  at: always,
  past: raisedOrLate,
  fits: (advice) => answerOf(advice) === 'stay' || advice.win > BLUFF_UNDER,
});

export const hold = recipeOf({ wants: ANSWERING, at: always, past: inLastTrick });

export const counterRaise = recipeOf({ wants: TIMING, at: (game) => raises(game) > 0, past: inLastTrick });

export const bluff = recipeOf({
  wants: RAISING,
  at: always,
  past: (game) => raises(game) > 0,
  // A raise that pays even if they hold is no bluff.
  fits: (advice) => advice.win < BLUFF_UNDER && (answerOf(advice) === 'stay' || advice.stake?.bluffBreakEven !== null),
  mix: { strong: 2, solid: 3, timid: 4, stubborn: 1, bluffer: 1 },
});

export const lastTrick = recipeOf({
  wants: [...RAISING, ...ANSWERING],
  at: inLastTrick,
  past: never,
  late: true,
  mix: { ...USUAL_MIX, bluffer: 5 },
});

export const readingSigns = recipeOf({
  wants: [...RAISING, ...ANSWERING],
  at: always,
  past: ({ table }) => table.finished.length > 1,
  bySigns: true,
});

export const gespanntDecision = recipeOf({
  wants: ANSWERING,
  at: always,
  past: ({ table }) => table.history.length > 0,
  // Nobody has called, so the opponents' style has no bearing.
  mix: { strong: 1 },
  scores: (rules, team) =>
    possibleScores(rules).filter(
      (score) => gespanntTeamChooses(rules, score) && openingStake(rules, score).offer?.to === team,
    ),
});
