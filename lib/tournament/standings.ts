import { countsWins, type Mode } from '@/lib/house/tournament-mode';
import { arePreliminariesOver, stageOf } from './course';
import { reachIn } from './finals';
import { numbered, rankBy, rankingOf, type Decider, type Place } from './ranking';
import { tournamentOf, type SavedTournament } from './store';
import type { Figure, Tally } from './tally';
import { isPresent, pairsByNumber, type Entrant, type Tournament } from './tournament';

export interface Row extends Pick<Entrant, 'number' | 'players'> {
  place: number;
  tally: Omit<Tally, 'partien'>;
  decider?: Decider | 'shared';
  hasLeft: boolean;
}

/** One table of standings: a group's, counted from 0, or that of the whole field. */
export interface Listing {
  group: number | null;
  rows: Row[];
}

export interface Standings {
  /** Whether the score is the number of wins. */
  countsWins: boolean;
  /** The columns: what the ranking goes by, in its order. */
  figures: Figure[];
  listings: Listing[];
}

function figuresOf(mode: Mode): Figure[] {
  const isScoreWins = countsWins(mode) && mode.schneider + mode.zruckschneider === 0;
  return [...new Set<Figure>(['score', ...mode.tieBreaks.filter((figure) => figure !== 'wins' || !isScoreWins)])];
}

/** While groups are playing there is no list of the whole field. Filler pairs are in none. */
export function standingsOf(tournament: Tournament): Standings {
  const field = tournament.pairs.filter(({ filler }) => !filler).map(({ number }) => number);
  const isComplete = arePreliminariesOver(tournament);
  const { tallyOf, groups, steps } = rankingOf(tournament, field, isComplete);
  const [pairs, reach] = [pairsByNumber(tournament), reachIn(tournament)];

  const rowsOf = (places: Place[]): Row[] =>
    numbered(places).flatMap(({ numbers, place, decider }) =>
      numbers
        .flatMap((number) => pairs.get(number) ?? [])
        .map((pair) => ({
          place,
          number: pair.number,
          players: pair.players,
          tally: tallyOf(pair.number),
          decider: numbers.length > 1 ? 'shared' : decider,
          hasLeft: !isPresent(pair),
        })),
    );

  const byReach = rankBy([{ valueOf: (number) => reach.get(number) ?? 0 }], field);
  const overall = byReach.flatMap(({ numbers }) =>
    rankBy(steps, numbers).map((place): Place => {
      return reach.has(numbers[0]) && numbers.length === 1 ? { ...place, decider: 'finals' } : place;
    }),
  );
  const whole = groups.length === 0 || isComplete || reach.size > 0 ? [{ group: null, rows: rowsOf(overall) }] : [];
  return {
    countsWins: countsWins(tournament.mode),
    figures: figuresOf(tournament.mode),
    listings: [...whole, ...groups.map((places, group) => ({ group, rows: rowsOf(places) }))],
  };
}

/** Standings with their heading, as they leave the desk. */
export interface Published extends Standings {
  name: string;
  startedAt: number;
  isFinal: boolean;
}

export function publishedOf(saved: SavedTournament): Published {
  const tournament = tournamentOf(saved);
  const isFinal = stageOf(tournament).needs === 'nothing';
  return { name: tournament.name, startedAt: tournament.heldAt, isFinal, ...standingsOf(tournament) };
}

/** The pairs of each shared place, which a play-off could part. */
export function sharedPlacesOf({ listings }: Standings): { place: number; group: number | null; numbers: number[] }[] {
  return listings.flatMap(({ group, rows }) => {
    const shared = rows.filter(({ decider }) => decider === 'shared');
    return [...new Set(shared.map(({ place }) => place))].map((place) => ({
      place,
      group,
      numbers: shared.filter((row) => row.place === place).map(({ number }) => number),
    }));
  });
}
