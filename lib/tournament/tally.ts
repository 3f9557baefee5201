import { TEAMS, otherTeam, worthOfPartie, type Side } from '@/lib/engine';
import { byeOf, type TieBreak } from '@/lib/house/tournament-mode';
import { winnerOfPartie } from './results';
import { hasBegun, preliminariesOf, seatedIn, type PartieResult, type Tournament } from './tournament';

/** What a pair has gathered before the finals. */
export interface Tally {
  partien: number;
  /** What the ranking goes by first. */
  score: number;
  wins: number;
  made: number;
  conceded: number;
}

export type Figure = 'score' | TieBreak;

export function figureOf(tally: Omit<Tally, 'partien'>, figure: Figure): number {
  if (figure === 'difference') return tally.made - tally.conceded;
  if (figure === 'ratio') return tally.made === 0 ? 0 : tally.made / tally.conceded;
  return tally[figure];
}

/** Whether a slip must say so: for the mode's bonus, or because the club's rules count it more than once. */
export const countsZruckschneider = ({ mode, rules }: Tournament): boolean =>
  mode.zruckschneider > 0 || rules.zruckschneider > 1;

function countPartie(
  { mode, rules }: Tournament,
  tally: Tally,
  partie: PartieResult,
  side: Side,
  isPlayed = true,
): void {
  const [made, conceded] = [side, otherTeam(side)].map((each) =>
    mode.overshoot ? partie.score[each] : Math.min(partie.score[each], rules.target),
  );
  const hasWon = winnerOfPartie(partie) === side;
  const isSchneider = isPlayed && hasWon && conceded === 0;
  const isZruckschneider = hasWon && partie.zruckschneider === true;
  // A bonus in the mode stands in for the club's rule, or the feat would count twice.
  const weight = worthOfPartie(rules, {
    schneider: isSchneider && mode.schneider === 0,
    zruckschneider: isZruckschneider && mode.zruckschneider === 0,
  });
  const worth = hasWon ? mode.win : mode.loss;
  tally.partien++;
  tally.made += made;
  tally.conceded += conceded;
  tally.score += weight * (worth === 'points' ? made : worth);
  if (hasWon) tally.wins += weight;
  if (isSchneider) tally.score += mode.schneider;
  if (isZruckschneider) tally.score += mode.zruckschneider;
}

function countBye(tournament: Tournament, tally: Tally): void {
  const { mode, rules } = tournament;
  const { wins, points } = byeOf(mode, rules.target);
  for (let partie = 0; partie < mode.partien; partie++)
    countPartie(tournament, tally, { score: [rules.target, points] }, partie < wins ? 0 : 1, false);
}

/** It earns nothing and concedes everything, or staying away would win a tie on points conceded. */
function countAbsence({ mode, rules }: Tournament, tally: Tally): void {
  tally.partien += mode.partien;
  tally.conceded += mode.partien * rules.target;
}

/** A round that is only drawn counts for nobody, or its bye would put a pair a round ahead. */
export function talliesOf(tournament: Tournament): (number: number) => Tally {
  const tallies = new Map<number, Tally>();
  function tallyOf(number: number): Tally {
    const tally = tallies.get(number) ?? { partien: 0, score: 0, wins: 0, made: 0, conceded: 0 };
    tallies.set(number, tally);
    return tally;
  }

  for (const round of preliminariesOf(tournament).filter(hasBegun)) {
    for (const { pairs, result } of round.tables)
      for (const side of TEAMS) {
        if (!result) continue;
        const tally = tallyOf(pairs[side]);
        if ('partien' in result) result.partien.forEach((each) => countPartie(tournament, tally, each, side));
        else if (result.absent === otherTeam(side)) countBye(tournament, tally);
        else countAbsence(tournament, tally);
      }
    for (const number of round.byes) countBye(tournament, tallyOf(number));
    if (round.groups) continue;
    const seated = new Set(seatedIn(round));
    for (const { number } of tournament.pairs) if (!seated.has(number)) countAbsence(tournament, tallyOf(number));
  }
  return tallyOf;
}
