import type { Theme } from '../puzzle';
import { bluff, counterRaise, gespanntDecision, hold, lastTrick, raise, readingSigns } from './bidding-themes';
import { announce, deduce, winningCard } from './play';
import { twoScores } from './two-scores';
import { wholeGame } from './whole-game';
import type { Recipe } from './pausable';

/** The themes whose positions are played by bots. */
export const RECIPES: Partial<Record<Theme, Recipe>> = {
  raise,
  hold,
  'counter-raise': counterRaise,
  'gespannt-decision': gespanntDecision,
  'two-scores': twoScores,
  bluff,
  'last-trick': lastTrick,
  signs: readingSigns,
  'whole-game': wholeGame,
  announce,
  'winning-card': winningCard,
  deduce,
};
