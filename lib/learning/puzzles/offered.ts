import { perRules } from '@/lib/coach/playout/rules-cache';
import {
  BASE_VALUE,
  announcersChoose,
  gespanntFrom,
  hasPartners,
  isBlind,
  openingStake,
  partieAtStake,
  partnersShare,
  type Rules,
  type Score,
} from '@/lib/engine';
import { THEMES, type Theme } from './puzzle';
import { calmScores, possibleScores } from './scores';
import { isRaisingWorthwhile } from './worth-raising';

/** Whether a gespannt team is asked to hold or go here, and would still be in the Partie after going. */
export function gespanntTeamChooses(rules: Rules, score: Score): boolean {
  const stake = openingStake(rules, score);
  return stake.offer !== null && !partieAtStake(stake, stake.offer.to);
}

/** In a very short Partie a game for 3 may lead to the same end as a game for 2, and then there is nothing to decide. */
const raisingFrom =
  (fits: (value: number) => boolean) =>
  (rules: Rules): boolean =>
    calmScores(rules).some((score) => isRaisingWorthwhile(openingStake(rules, score), 0, fits));

const TESTS = {
  'duty-to-follow': (rules) => rules.follow.when !== 'never',
  'first-raise': raisingFrom((value) => value === BASE_VALUE),
  'later-raise': raisingFrom((value) => value > BASE_VALUE),
  'any-raise': raisingFrom(() => true),
  'gespannt-choice': (rules) => possibleScores(rules).some((score) => gespanntTeamChooses(rules, score)),
  // Otherwise the first game already makes its winners gespannt.
  'second-score': (rules) => gespanntFrom(rules) > BASE_VALUE,
  // A blind partner cannot tell which cards to signal.
  signs: (rules) => partnersShare(rules) === 'signs',
  'chosen-announcement': announcersChoose,
  'blind-play': isBlind,
  'four-players': hasPartners,
} satisfies Record<string, (rules: Rules) => boolean>;

/** What the rules must provide for a theme's decision to come up. */
export type Need = keyof typeof TESTS;

const NEEDS: Record<Theme, Need[]> = {
  'name-card': ['four-players'],
  trick: [],
  order: ['four-players'],
  legal: ['duty-to-follow'],
  gespannt: ['four-players'],
  'who-may-bid': ['four-players'],
  written: ['four-players'],
  raise: ['first-raise'],
  hold: ['any-raise'],
  'counter-raise': ['later-raise'],
  'gespannt-decision': ['gespannt-choice'],
  'two-scores': ['second-score', 'first-raise'],
  bluff: ['first-raise'],
  'last-trick': ['first-raise'],
  signs: ['signs', 'first-raise'],
  'whole-game': ['four-players', 'any-raise'],
  announce: ['chosen-announcement'],
  'winning-card': [],
  deduce: ['blind-play'],
};

export const unmetNeed = (rules: Rules, theme: Theme): Need | undefined =>
  NEEDS[theme].find((need) => !TESTS[need](rules));

export const isOffered = (rules: Rules, theme: Theme): boolean => !unmetNeed(rules, theme);

/** The themes that make sense under these rules. */
export const themesFor: (rules: Rules) => readonly Theme[] = perRules((rules) =>
  THEMES.filter((theme) => isOffered(rules, theme)),
);
