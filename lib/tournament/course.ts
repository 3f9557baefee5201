import { TEAMS, seededRandom, type Side } from '@/lib/engine';
import { MODE_KEYS, type Mode, type ModeKey } from '@/lib/house/tournament-mode';
import { same } from '@/lib/storage/same';
import type { DeskEvent } from './events';
import { areFinalsDrawn, finalsAfter, firstFinals, qualifyingOf } from './finals';
import { groupRound, haveAllMet } from './groups';
import { drawAhead, drawOnce } from './matching';
import { refuse } from './refusal';
import {
  LIMITS,
  hasResults,
  haveFinalsBegun,
  isPresent,
  missingIn,
  pairsByNumber,
  preliminariesOf,
  seatedIn,
  tidyName,
  type Pair,
  type Round,
  type Tournament,
} from './tournament';

/** What the evening needs next. */
export type Stage =
  | { needs: 'pairs' | 'results' | 'nothing' }
  | { needs: 'round' | 'finals'; isByLot: boolean }
  | { needs: 'playoff'; ties: number[][] };

const isFullyDrawn = (tournament: Tournament): boolean =>
  haveFinalsBegun(tournament) ||
  (tournament.mode.pairing === 'groups' ? haveAllMet(tournament) : tournament.rounds.length >= tournament.mode.rounds);

const areAllIn = (rounds: readonly Round[]): boolean => rounds.every((round) => missingIn(round).length === 0);

export const arePreliminariesOver = (tournament: Tournament): boolean =>
  isFullyDrawn(tournament) && areAllIn(preliminariesOf(tournament));

/** A drawn round does not depend on results, so it need not wait for the last slip. */
export function stageOf(tournament: Tournament): Stage {
  const { mode, pairs, rounds } = tournament;
  if (!isFullyDrawn(tournament)) {
    const isUnderWay = mode.pairing === 'groups' && rounds.length > 0;
    return isUnderWay || pairs.filter(isPresent).length >= 2
      ? { needs: 'round', isByLot: !isUnderWay }
      : { needs: 'pairs' };
  }
  if (!areAllIn(rounds)) return { needs: 'results' };
  const bracket = rounds.at(-1)?.bracket;
  if (bracket) return bracket.length > 2 ? { needs: 'finals', isByLot: false } : { needs: 'nothing' };
  const { finalists, ties } = qualifyingOf(tournament);
  if (ties.length > 0) return { needs: 'playoff', ties };
  return finalists.length > 0 ? { needs: 'finals', isByLot: areFinalsDrawn(tournament) } : { needs: 'nothing' };
}

/** Where the field is odd, a filler pair sits out before anyone gets a bye. */
function playing(pairs: readonly Pair[]): number[] {
  const spare = pairs.length % 2 === 1 ? pairs.findLast(({ filler }) => filler) : undefined;
  return pairs.filter((pair) => pair !== spare).map(({ number }) => number);
}

export const needsBye = ({ mode, pairs }: Tournament): boolean =>
  mode.pairing === 'drawn' && playing(pairs.filter(isPresent)).length % 2 === 1;

/** Four digits, easily read out. The room may call its own. */
export const proposedSeed = ({ seed, rounds }: Tournament): string =>
  String(1000 + Math.floor(seededRandom(`${seed}/${rounds.length}`)() * 9000));

/** `index` is the round that the organiser means: a second tap, or another window, may have drawn it already. */
export function drawRound(tournament: Tournament, index: number, called: string): DeskEvent {
  const { mode, pairs, rounds } = tournament;
  const stage = stageOf(tournament);
  if (index !== rounds.length || !('isByLot' in stage)) refuse('not-due');
  const seed = tidyName(called).slice(0, LIMITS.letters) || proposedSeed(tournament);
  const random = seededRandom(`${seed}/${index}`);

  function next(): Round {
    const last = rounds.at(-1);
    if (last?.bracket) return finalsAfter(tournament, last);
    if (stage.needs === 'finals') return firstFinals(tournament, qualifyingOf(tournament).finalists, random);
    if (mode.pairing === 'groups') return groupRound(tournament, random);
    return drawAhead(playing(pairs.filter(isPresent)), rounds, mode.rounds - index - 1, random);
  }
  return { did: 'draw', round: { ...(stage.isByLot && { seed }), ...next() } };
}

/** Pairs that came after the last draw. In groups they join the next round instead. */
export function latecomersOf({ pairs, rounds }: Tournament): Pair[] {
  const last = rounds.at(-1);
  if (!last || last.groups || last.bracket) return [];
  const seated = new Set(seatedIn(last));
  return pairs.filter((pair) => isPresent(pair) && !seated.has(pair.number));
}

/** The latecomers and the pair with the bye, if they fill a table. */
export function seatable(tournament: Tournament): number[] {
  const waiting = new Set(latecomersOf(tournament).map(({ number }) => number));
  if (waiting.size > 0) tournament.rounds.at(-1)?.byes.forEach((number) => waiting.add(number));
  const field = playing(tournament.pairs.filter((pair) => isPresent(pair) && waiting.has(pair.number)));
  return field.length < 2 ? [] : field;
}

export function seatLatecomers(tournament: Tournament): DeskEvent {
  const [field, { rounds, seed }] = [seatable(tournament), tournament];
  if (field.length === 0) refuse('not-due');
  const { tables, byes } = drawOnce(field, rounds.slice(0, -1), seededRandom(`${seed}/late`));
  const kept = rounds.at(-1)?.byes.filter((number) => !field.includes(number)) ?? [];
  return { did: 'seat', tables, byes: [...kept, ...byes] };
}

/** After its first round, a group's or a bracket's course is fixed. */
export function allowsSwaps({ rounds }: Tournament, index: number): boolean {
  const { groups, bracket } = rounds[index];
  if (!groups && !bracket) return true;
  return index === rounds.length - 1 && (groups ? index === 0 : !rounds[index - 1]?.bracket);
}

/** Those in the round whose table has no result yet, and latecomers. */
export function swappableIn(tournament: Tournament, index: number): number[] {
  const round = tournament.rounds.at(index);
  if (!round || !allowsSwaps(tournament, index)) return [];
  const done = new Set(round.tables.flatMap(({ pairs, result }) => (result ? pairs : [])));
  const late = index === tournament.rounds.length - 1 ? latecomersOf(tournament).map(({ number }) => number) : [];
  const all = new Set([...seatedIn(round), ...(round.groups?.flat() ?? []), ...late]);
  return [...all].filter((number) => !done.has(number)).sort((a, b) => a - b);
}

export interface Vacancy {
  table: number;
  /** Who has withdrawn. */
  absent: Side | 'both';
  /** A latecomer or the pair with the bye, who could take the seat. */
  standIn?: number;
}

/** Tables without a result where a pair has withdrawn. */
export function vacanciesIn(tournament: Tournament, index: number): Vacancy[] {
  const [round, known] = [tournament.rounds[index], pairsByNumber(tournament)];
  const hasLeft = (number: number): boolean => known.get(number)?.leftAfter !== undefined;
  const late = index === tournament.rounds.length - 1 ? latecomersOf(tournament) : [];
  const standIn = [...round.byes, ...late.map(({ number }) => number)].find((number) => !hasLeft(number));
  return missingIn(round).flatMap((table): Vacancy[] => {
    const gone = TEAMS.filter((side) => hasLeft(round.tables[table].pairs[side]));
    if (gone.length === 2) return round.bracket ? [] : [{ table, absent: 'both' }];
    return gone.map((absent) => ({ table, absent, standIn }));
  });
}

export function swapPairs(tournament: Tournament, round: number, pairs: [number, number]): DeskEvent {
  const free = swappableIn(tournament, round);
  const stuck = pairs.find((number) => !free.includes(number));
  if (stuck !== undefined) refuse('not-swappable', { number: stuck });
  const share = tournament.rounds[round].tables.some((table) => pairs.every((number) => table.pairs.includes(number)));
  return share || pairs[0] === pairs[1] ? refuse('same-table') : { did: 'swap', round, pairs };
}

/** The parts of the mode that what has been drawn or played depends on. */
export function fixedKeysOf(tournament: Tournament): ModeKey[] {
  const finals: ModeKey[] = ['rounds', 'finals', 'finalists', 'finalDraw', 'thirdPlace'];
  const finalResults = hasResults({ ...tournament, rounds: tournament.rounds.filter(({ bracket }) => bracket) });
  return [
    ...(tournament.rounds.length > 0 ? (['pairing', 'groupSize'] as const) : []),
    ...(hasResults(tournament) ? (['partien'] as const) : []),
    ...(haveFinalsBegun(tournament) ? finals : []),
    ...(finalResults ? (['finalPartien'] as const) : []),
  ];
}

export function changeMode(tournament: Tournament, mode: Mode): DeskEvent {
  const fixed = fixedKeysOf(tournament);
  if (MODE_KEYS.some((key) => fixed.includes(key) && !same(mode[key], tournament.mode[key]))) refuse('mode-fixed');
  const drawn = preliminariesOf(tournament).length;
  if (mode.pairing === 'drawn' && mode.rounds < drawn) refuse('rounds-drawn', { drawn });
  return { did: 'mode', mode };
}
