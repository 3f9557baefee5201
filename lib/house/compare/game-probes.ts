import {
  HAND_SIZE,
  RuleError,
  SEATS,
  TRICK_SIZE,
  WELI,
  announcementShownBy,
  applyMove,
  attempt,
  callMove,
  dealCards,
  deckOf,
  gespanntFrom,
  legalCards,
  perTeam,
  pick,
  possibleAnnouncements,
  rankingOf,
  seatOnTurn,
  shuffled,
  startGame,
  tiersOf,
  whyMayNotRaise,
  type Announcement,
  type Game,
  type Move,
  type Position,
  type Random,
  type Rules,
  type Score,
  type Seat,
} from '@/lib/engine';
import { taskProbe, type ProbeMaker } from './probe';

type Tables = readonly [Rules, Rules];

const smallerDeckOf = ([a, b]: Tables): Rules => (a.deck <= b.deck ? a : b);

/** Now and then one that makes a Kritische the Schlag in trumps, which chance alone would rarely do. */
function sharedAnnouncement(random: Random, tables: Tables): Announcement {
  const kritische = tables[1].kritische.filter((card) => card !== WELI && deckOf(32).includes(card));
  if (kritische.length > 0 && random() < 0.3) {
    const card = pick(kritische, random);
    return announcementShownBy({ schlag: card, trumpf: card });
  }
  return pick(
    possibleAnnouncements(smallerDeckOf(tables)).filter(({ schlag }) => schlag !== 'W'),
    random,
  );
}

export const trickProbe: ProbeMaker = (random, tables) => {
  const announcement = sharedAnnouncement(random, tables);
  const deck = deckOf(smallerDeckOf(tables).deck);
  const tops = tables
    .flatMap((rules) => tiersOf(rankingOf(rules, announcement)).flat())
    .filter((card) => deck.includes(card));
  const drawn = [...shuffled(tops, random).slice(0, pick([1, 2, 2], random)), ...shuffled(deck, random)];
  const cards = shuffled([...new Set(drawn)].slice(0, TRICK_SIZE), random);
  return taskProbe((rules) => ({ kind: 'WhichCardWins', rules, ...announcement, cards, leader: 1, ask: 'card' }));
};

/** Half of the time close to where a team becomes gespannt. */
export function sharedScore(random: Random, tables: Tables): Score {
  const below = Math.min(...tables.map((rules) => rules.target));
  const near = (): number => gespanntFrom(pick(tables, random)) + Math.floor(random() * 7) - 4;
  return perTeam(() => Math.max(0, Math.min(below - 1, random() < 0.6 ? near() : Math.floor(random() * below))));
}

/** The score that is as far from the target at `rules` as this one is at `from`. */
export const scoreAt = (rules: Rules, score: Score, from: Rules): Score =>
  perTeam((team) => Math.max(0, score[team] + rules.target - from.target));

function nextMove(game: Game, random: Random, raising: number): Move {
  const { ranking, table, hands } = game;
  if (table.stake.offer) return callMove(table.stake.offer.to, 'hold');
  const raisers = SEATS.filter((seat) => !whyMayNotRaise(ranking, table, seat, hands[seat]));
  if (raisers.length > 0 && random() < raising) return callMove(pick(raisers, random), 'raise');
  // Trumps are led far more often than by chance, since only they call for anything.
  const legal = legalCards(game);
  const tops = legal.filter((card) => ranking.role[card] !== 'plain');
  return pick(tops.length > 0 && random() < 0.6 ? tops : legal, random);
}

/** A game at one of the tables, stopped after some moves. */
function gameAfter(
  random: Random,
  tables: Tables,
  moves: number,
  score: Score,
  raising: number,
  rules = pick(tables, random),
): Game | null {
  const { hands } = dealCards(smallerDeckOf(tables), random);
  const start = attempt(() => startGame({ rules, hands, score, announced: sharedAnnouncement(random, tables) }));
  if (start instanceof RuleError) return null;
  let game = start;
  for (let move = 0; (move < moves || game.table.stake.offer) && !game.table.stake.result; move++)
    game = applyMove(game, nextMove(game, random, raising));
  return game.table.stake.result ? null : game;
}

// Without signs or cards seen, and with the announcement even for a blind partner: the question is about the rule.
const positionOf = ({ ranking: { schlag, trumpf }, hands, table }: Game, seat: Seat, rules: Rules): Position => ({
  rules,
  schlag,
  trumpf,
  seat,
  hand: hands[seat],
  history: table.history,
  score: table.stake.score,
});

function someGame(draw: () => Game | null): Game {
  for (;;) {
    const game = draw();
    if (game) return game;
  }
}

export const followProbe: ProbeMaker = (random, tables) => {
  const game = someGame(() => gameAfter(random, tables, pick([1, 2, 3, 3, 5, 6, 7], random), [0, 0], 0));
  return taskProbe((rules) => ({
    kind: 'PlayACard',
    goal: 'legal',
    position: positionOf(game, seatOnTurn(game.table), rules),
  }));
};

const LAST_TRICK_LED = (HAND_SIZE - 1) * TRICK_SIZE + 1;

/** Stops a game after one of these numbers of moves, with raises made at this rate. */
export const raiseProbe =
  (moves: readonly number[], raising: number, scored: boolean): ProbeMaker =>
  (random, tables) => {
    const table = pick(tables, random);
    const score = (): Score => (scored ? sharedScore(random, [table, table]) : [0, 0]);
    const game = someGame(() => gameAfter(random, tables, pick(moves, random), score(), raising, table));
    const seat = pick(SEATS, random);
    return taskProbe((rules) => {
      const position = positionOf(game, seat, rules);
      return {
        kind: 'MayYouRaise',
        position: scored ? { ...position, score: scoreAt(rules, position.score, table) } : position,
      };
    });
  };

export const lastTrickProbe = raiseProbe([LAST_TRICK_LED, LAST_TRICK_LED + 1], 0, false);
