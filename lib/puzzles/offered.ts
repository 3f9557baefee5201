import {
  RuleError,
  attempt,
  gespanntFrom,
  isBlind,
  openingStake,
  otherTeam,
  stakeAfter,
  BASE_VALUE,
  type Rules,
  type Score,
} from '@/lib/engine';
import { THEMES, type Theme } from './puzzle';
import { possibleScores } from './scores';

/** Whether a gespannt team is asked to hold or go here, and would still be in the Partie after going. */
export function gespanntTeamChooses(rules: Rules, score: Score): boolean {
  const { offer, value } = openingStake(rules, score);
  return offer !== null && score[otherTeam(offer.to)] + value < rules.target;
}

function counterRaiseCounts(rules: Rules): boolean {
  const stake = attempt(() => stakeAfter(rules, [0, 0], ['1:raise', '0:hold', '0:raise']));
  return !(stake instanceof RuleError) && stake.value < rules.target;
}

const NEEDS: Partial<Record<Theme, (rules: Rules) => boolean>> = {
  legal: (rules) => rules.follow.when !== 'never',
  'counter-raise': counterRaiseCounts,
  'gespannt-decision': (rules) => possibleScores(rules).some((score) => gespanntTeamChooses(rules, score)),
  // Otherwise the first game already makes its winners gespannt.
  'two-scores': (rules) => gespanntFrom(rules) > BASE_VALUE,
  // A blind partner cannot tell which cards to signal.
  signs: (rules) => rules.deuten === 'allowed' && !isBlind(rules),
  announce: (rules) => rules.announce !== 'ladinisch',
  deduce: isBlind,
};

export const isOffered = (rules: Rules, theme: Theme): boolean => NEEDS[theme]?.(rules) ?? true;

/** The themes that make sense under these rules. */
export const themesFor = (rules: Rules): Theme[] => THEMES.filter((theme) => isOffered(rules, theme));
