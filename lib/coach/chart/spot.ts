import {
  TEAMS,
  afterHolding,
  applyCall,
  mayAnswer,
  openingStake,
  teamOf,
  whyTeamMayNotRaise,
  type PerTeam,
  type Rules,
  type Score,
  type Seat,
  type Stake,
} from '@/lib/engine';

export const QUESTIONS = ['raise', 'answer'] as const;

/** A moment of a game, without any cards: some time in the next trick, before the seat has played to it. */
export interface Spot {
  seat: Seat;
  question: (typeof QUESTIONS)[number];
  /** The seat's team comes first in both. */
  tricks: PerTeam<number>;
  score: PerTeam<number>;
  /** What the game is worth before the raise in question. */
  value: number;
}

/** The strategy was learnt no further. */
const HIGHEST_VALUE = 5;

export const scoreByTeam = ({ seat, score: [ours, theirs] }: Spot): Score =>
  teamOf(seat) === 0 ? [ours, theirs] : [theirs, ours];

function stakesFrom(stake: Stake): Stake[] {
  if (stake.value > HIGHEST_VALUE) return [];
  const next = stake.offer
    ? [afterHolding(stake)]
    : TEAMS.flatMap((team) => (whyTeamMayNotRaise(stake, team) ? [] : [applyCall(stake, team, 'raise')]));
  return [stake, ...next.flatMap(stakesFrom)];
}

/** Each way in which the bidding can put the spot's question to its team, whatever its value; lowest first. */
export function stakesAt(rules: Rules, spot: Spot): Stake[] {
  const team = teamOf(spot.seat);
  // A gespannt team is asked before the first card, and never later.
  const isAsked = ({ offer, raisers }: Stake): boolean =>
    offer?.to === team &&
    mayAnswer(rules, spot.seat) &&
    (raisers.length > 0 || spot.tricks.every((count) => count === 0));
  return stakesFrom(openingStake(rules, scoreByTeam(spot)))
    .filter((stake) => (spot.question === 'answer' ? isAsked(stake) : !whyTeamMayNotRaise(stake, team)))
    .sort((a, b) => a.value - b.value);
}
