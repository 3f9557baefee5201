import { BLUFFS_UNDER, OPPONENTS, plainCallOf, speakersAt, type Opponent, type PlainCall } from '@/lib/coach';
import { perStyle, stylesAt, type PerStyle } from '@/lib/coach/bots/style-model';
import {
  callOf,
  callerOf,
  isCallMove,
  legalCalls,
  placeOf,
  roundViewOf,
  seatOnTurn,
  teamOf,
  type Announcement,
  type Card,
  type Round,
  type Seat,
} from '@/lib/engine';
import type { PartieRecord } from '@/lib/play/practice/record';
import { moveBetween } from './decisions';
import { replaysOf, type Replay } from './replay';

/** One opponent's raise or silence, or the answer of both to a raise. */
export interface Observation extends Announcement {
  game: number;
  /** The moment of the review that shows it. */
  moment: number;
  /** From 1. */
  trick: number;
  /** The tricks of the player's team, and of the opponents. */
  won: [ours: number, theirs: number];
  call: PlainCall;
  /** Who had the choice, by their place at the player's table, with their cards. */
  hands: { place: Seat; cards: readonly Card[] }[];
  isOnTurn: boolean;
  /** Their own estimate of winning the game; of two, the higher. */
  chance: number;
  /** How often each style does the same. */
  likelihood: PerStyle;
}

/** Who of the opponents made which call between two moments. A silence is a call too. */
function callsBetween(before: Round, after: Round, player: Seat): { seats: Seat[]; call: PlainCall }[] {
  const [{ game }, move] = [before, moveBetween(before, after)];
  if (!game || !move) return [];
  const isAsked = (seat: Seat): boolean => teamOf(seat) !== teamOf(player) && legalCalls(game, seat).length > 0;
  const order = speakersAt(game.table);
  const silent = (seats: Seat[]): { seats: Seat[]; call: PlainCall }[] =>
    seats.filter(isAsked).map((seat) => ({ seats: [seat], call: 'stay' }));
  if (!isCallMove(move)) return silent(order);
  const [caller, call] = [callerOf(move), plainCallOf(callOf(move))];
  if (call !== 'raise') return isAsked(caller) ? [{ seats: order.filter(isAsked), call }] : [];
  // Out of turn, the player raises before the bots have spoken.
  if (caller === player && seatOnTurn(game.table) !== player) return [];
  return [...silent(order.slice(0, order.indexOf(caller))), ...(isAsked(caller) ? [{ seats: [caller], call }] : [])];
}

const observationsIn = ({ moments, seat: player }: Replay, index: number): Observation[] =>
  moments.slice(0, -1).flatMap((round, moment) =>
    callsBetween(round, moments[moment + 1], player).flatMap(({ seats, call }) => {
      const models = seats.flatMap((seat) => stylesAt(roundViewOf(round, seat)) ?? []);
      if (!round.game || models.length === 0) return [];
      const { ranking, table, hands } = round.game;
      // A team holds if either of the two would.
      const refrains = perStyle((style) => models.reduce((all, { dares }) => all * (1 - dares[style]), 1));
      return {
        game: index,
        moment: call === 'stay' ? moment : moment + 1,
        trick: table.finished.length + 1,
        won: [table.won[teamOf(player)], table.won[teamOf(seats[0])]],
        schlag: ranking.schlag,
        trumpf: ranking.trumpf,
        call,
        hands: seats
          .map((seat) => ({ place: placeOf(seat, player), cards: hands[seat] }))
          .sort((a, b) => a.place - b.place),
        isOnTurn: seats.includes(seatOnTurn(table)),
        chance: Math.max(...models.map(({ chance }) => chance)),
        likelihood: call === 'stay' || call === 'go' ? refrains : perStyle((style) => 1 - refrains[style]),
      };
    }),
  );

/** The strongest bot thinks further than its model, so no single call rules a style out. */
const LEAST_LIKELIHOOD = 0.01;
const likelihoodOf = ({ likelihood }: Observation, style: Opponent): number =>
  Math.max(LEAST_LIKELIHOOD, likelihood[style]);

/** How probable each style is after these calls, if all were equally probable before. */
function oddsOfStyles(observations: readonly Observation[]): PerStyle {
  const logs = perStyle((style) => observations.reduce((sum, each) => sum + Math.log(likelihoodOf(each, style)), 0));
  const weights = perStyle((style) => Math.exp(logs[style] - Math.max(...Object.values(logs))));
  const total = OPPONENTS.reduce((sum, style) => sum + weights[style], 0);
  return perStyle((style) => weights[style] / total);
}

/** A call that speaks for the true style, and the style that it speaks against. */
export interface Tell extends Observation {
  against: Opponent;
}

const MOST_TELLS = 3;
/** A call tells if the true style makes it this many times as often as another. */
const TELLING_RATIO = 2;

/** The most telling call against each other style in turn, `rivals` being in order of importance. One of a kind from a game. */
function tellsAmong(observations: readonly Observation[], style: Opponent, rivals: readonly Opponent[]): Tell[] {
  const tells: Tell[] = [];
  for (const against of [...rivals, ...rivals]) {
    const ratioOf = (each: Observation): number => each.likelihood[style] / likelihoodOf(each, against);
    const [best] = observations
      .filter((each) => ratioOf(each) >= TELLING_RATIO)
      .filter((each) => !tells.some(({ game, call }) => game === each.game && call === each.call))
      .sort((a, b) => ratioOf(b) - ratioOf(a));
    if (best && tells.length < MOST_TELLS) tells.push({ ...best, against });
  }
  return tells;
}

export interface StyleReading {
  odds: PerStyle;
  tells: Tell[];
  /** The raises that they answered, and how often they held. */
  answers: { count: number; held: number };
  /** Their turns with weak cards, and how often they raised all the same. */
  weakTurns: { count: number; bluffs: number };
}

/** What the opponents' calls say about their style, now that their cards are known. Yields between two games. */
export function* readStyle(record: PartieRecord): Generator<void, StyleReading> {
  const observations: Observation[] = [];
  for (const [index, replay] of replaysOf(record).entries()) {
    observations.push(...observationsIn(replay, index));
    yield;
  }
  const [{ style }, guess, odds] = [record.bot, record.hidden?.guess, oddsOfStyles(observations)];
  const rivals = OPPONENTS.filter((each) => each !== style).sort(
    (a, b) => Number(b === guess) - Number(a === guess) || odds[b] - odds[a],
  );
  const countOf = (call: PlainCall, among = observations): number => among.filter((each) => each.call === call).length;
  const weak = observations.filter(
    ({ chance, isOnTurn, call }) => chance < BLUFFS_UNDER && (isOnTurn || call === 'raise'),
  );
  return {
    odds,
    tells: tellsAmong(observations, style, rivals),
    answers: { count: countOf('hold') + countOf('go'), held: countOf('hold') },
    weakTurns: { count: countOf('raise', weak) + countOf('stay', weak), bluffs: countOf('raise', weak) },
  };
}
