import stored from '@/content/coach/games.json';
import {
  BASE_VALUE,
  TEAMS,
  addTo,
  applyCall,
  checkScore,
  openingStake,
  otherTeam,
  partieAtStake,
  whyTeamMayNotRaise,
  winsPartie,
  type Rules,
  type Score,
  type Stake,
  type Team,
} from '@/lib/engine';
import { perRules } from '../playout/rules-cache';
import { familyOf, type Family } from '../models/weights';

/** One way in which a game goes where both teams may bid. */
export interface Course {
  opener: number;
  raises: number;
  /** Whether the last raise was given up. */
  givenUp: boolean;
  /** The team that takes three tricks if the game is played out. */
  winner: number;
  share: number;
}

export interface GameStatistics {
  courses: Course[];
  /** For each team, its winning chance right after the announcement, in equally frequent groups of hands. */
  openingChances: number[][];
}

export type GameKind = Family | 'blind' | 'ladinisch';
export const gameKindOf = (rules: Rules): GameKind => (rules.announce === 'open' ? familyOf(rules) : rules.announce);

const STATISTICS: Record<GameKind, GameStatistics> = stored;

const knownChances = perRules(({ target }) => new Float64Array(target * target).fill(NaN));

/** A team's chance to win the Partie once `writer` has written `points` for this game, and the deal has passed. */
function chanceAfter(
  { rules, score }: Pick<Stake, 'rules' | 'score'>,
  writer: Team,
  points: number,
  team: Team,
): number {
  const next = addTo(score, writer, points);
  if (winsPartie(rules, next[writer])) return writer === team ? 1 : 0;
  return partieChance(rules, [next[1], next[0]], otherTeam(team));
}

/** The team that is asked sees its cards first, and holds with the hands for which that pays. */
function chanceFacingOffer(stake: Stake, { to, value }: NonNullable<Stake['offer']>): number {
  const won = chanceAfter(stake, to, value, to);
  const lost = chanceAfter(stake, otherTeam(to), value, to);
  const gone = chanceAfter(stake, otherTeam(to), stake.value, to);
  const hands = STATISTICS[gameKindOf(stake.rules)].openingChances[to];
  const chance = hands.reduce((sum, win) => sum + Math.max(gone, win * won + (1 - win) * lost), 0) / hands.length;
  return to === 0 ? chance : 1 - chance;
}

/** Follows a course as far as the rules allow at this score. */
function chanceOnCourse(opening: Stake, { opener, raises, givenUp, winner }: Course): number {
  let stake = opening;
  for (let count = 1, team = opener as Team; count <= raises; count++, team = otherTeam(team)) {
    const pointless = partieAtStake(stake, otherTeam(team));
    if (pointless || whyTeamMayNotRaise(stake, team)) break;
    if (givenUp && count === raises) return chanceAfter(stake, team, stake.value, 0);
    stake = applyCall(applyCall(stake, team, 'raise'), otherTeam(team), 'hold');
  }
  return chanceAfter(stake, winner as Team, stake.value, 0);
}

function vorhandChance(rules: Rules, score: Score): number {
  const opening = openingStake(rules, score);
  const desperate = TEAMS.find((team) => partieAtStake(opening, team) && !whyTeamMayNotRaise(opening, team));
  const stake = desperate === undefined ? opening : applyCall(opening, desperate, 'raise');
  if (stake.offer) return chanceFacingOffer(stake, stake.offer);
  const { courses } = STATISTICS[gameKindOf(rules)];
  const total = courses.reduce((sum, { share }) => sum + share, 0);
  return courses.reduce((sum, course) => sum + course.share * chanceOnCourse(stake, course), 0) / total;
}

/** A team's chance to win the Partie before the cards are dealt. Team 0 has the Vorhand in the coming game. */
export function partieChance(rules: Rules, score: Score, team: Team): number {
  checkScore(rules, score);
  const known = knownChances(rules);
  const at = score[0] * rules.target + score[1];
  if (Number.isNaN(known[at])) known[at] = vorhandChance(rules, score);
  return team === 0 ? known[at] : 1 - known[at];
}

/** A team's Partie chance after winning and after losing this game. */
export interface Payoff {
  won: number;
  lost: number;
}

/**
 * Becoming gespannt can cost a team a point or two of Partie chance. That is within the model's error and no reason
 * to bid, so here more points are never worth less than fewer.
 */
export function payoffOf(stake: Pick<Stake, 'rules' | 'score'>, team: Team, value: number): Payoff {
  const values = Array.from({ length: value - BASE_VALUE + 1 }, (_, extra) => BASE_VALUE + extra);
  return {
    won: Math.max(...values.map((points) => chanceAfter(stake, team, points, team))),
    lost: Math.min(...values.map((points) => chanceAfter(stake, otherTeam(team), points, team))),
  };
}
