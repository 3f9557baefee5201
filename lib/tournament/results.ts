import { TEAMS, gespanntFrom, otherTeam, winsPartie, type Side } from '@/lib/engine';
import type { DeskEvent } from './events';
import { refuse } from './refusal';
import type { PartieResult, Result, Round, Tournament } from './tournament';

/** One Partie as typed from a slip. */
export interface SlipLine {
  points: readonly [string, string];
  zruckschneider: boolean;
}

export const winnerOfPartie = ({ score }: PartieResult): Side => (score[0] > score[1] ? 0 : 1);

const winsOf = (partien: readonly PartieResult[], side: Side): number =>
  partien.filter((partie) => winnerOfPartie(partie) === side).length;

/** Null while a slip is out, and where the two are level. */
export function winnerOf(result: Result | undefined): Side | null {
  if (!result) return null;
  if ('absent' in result) return result.absent === 'both' ? null : otherTeam(result.absent);
  return TEAMS.find((side) => winsOf(result.partien, side) > winsOf(result.partien, otherTeam(side))) ?? null;
}

export const partienIn = ({ mode }: Tournament, { bracket }: Round): number =>
  bracket ? mode.finalPartien : mode.partien;

const isBlank = ({ points }: SlipLine): boolean => points.every((text) => text.trim() === '');

/** It is enough to type the losers' points: the blank beside them stands for the target. */
export function impliedPoints({ rules }: Tournament, { points }: SlipLine, side: Side): number | null {
  const other = points[otherTeam(side)].trim();
  return points[side].trim() === '' && /^\d+$/.test(other) && !winsPartie(rules, Number(other)) ? rules.target : null;
}

export function readPartie(tournament: Tournament, typed: SlipLine, index: number): PartieResult {
  const { rules, mode } = tournament;
  const at = { partie: index + 1, target: rules.target };
  if (isBlank(typed)) refuse('partie-missing', at);
  const [first, second] = TEAMS.map((side) => {
    const text = typed.points[side].trim();
    if (text && !/^\d+$/.test(text)) refuse('not-points', { ...at, text: text.slice(0, 10) });
    return text ? Number(text) : impliedPoints(tournament, typed, side);
  });
  if (first === null || second === null) refuse('loser-missing', at);
  const [high, low] = [Math.max(first, second), Math.min(first, second)];
  const facts = { ...at, score: `${first}:${second}` };
  if (!winsPartie(rules, high)) refuse('nobody-won', facts);
  if (winsPartie(rules, low)) refuse('both-won', facts);
  if (high > 2 * rules.target) refuse('far-too-high', facts);
  if (high > rules.target && !mode.overshoot) refuse('overshoot', facts);
  if (typed.zruckschneider && low < gespanntFrom(rules))
    refuse('no-zruckschneider', { ...facts, from: gespanntFrom(rules) });
  return { score: [first, second], ...(typed.zruckschneider && { zruckschneider: true }) };
}

/** In the finals the lines after the deciding Partie may stay blank. */
export function readSlip(tournament: Tournament, round: Round, lines: readonly SlipLine[]): Result {
  const partien: PartieResult[] = [];
  for (const [index, typed] of lines.entries()) {
    const isDecided = round.bracket && TEAMS.some((side) => winsOf(partien, side) > lines.length / 2);
    if (!isDecided || !isBlank(typed)) partien.push(readPartie(tournament, typed, index));
  }
  return { partien };
}

/** Null takes a result out again. `pairs` are those on the slip: another window may have changed the table. */
export function enterResult(
  { rounds }: Tournament,
  place: { round: number; table: number; pairs: readonly number[] },
  result: Result | null,
): DeskEvent {
  const { round, table, pairs } = place;
  if (String(rounds[round]?.tables[table]?.pairs) !== String(pairs)) refuse('table-changed');
  if (result && rounds[round].bracket && winnerOf(result) === null) refuse('needs-winner');
  return { did: 'result', round, table, result };
}
