import { advise, botCard, type Bot } from '@/lib/coach';
import {
  TRICKS_TO_WIN,
  VORHAND,
  announcersChoose,
  applyMove,
  bottomCards,
  cheapestWinners,
  checkPosition,
  dealCards,
  geberAt,
  isBlind,
  judgeFollowing,
  pick,
  possibleSchlaege,
  schlagShownBy,
  seatOnTurn,
  seededRandom,
  startGame,
  strongestFirst,
  suitOf,
  teamOf,
  turnAt,
  viewOf,
  winnerOf,
  type Card,
  type Game,
  type PerTeam,
  type Position,
  type Rules,
  type Score,
} from '@/lib/engine';

export type CardPlayer = (position: Position, seed: string) => Card;

function commonest(cards: readonly Card[], keyOf: (card: Card) => string): Card {
  const countOf = (card: Card): number => cards.filter((other) => keyOf(other) === keyOf(card)).length;
  return cards.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

/** A fresh deal whose announcers name their most frequent rank and their longest suit, unlike the coach's softer model. */
export function dealGame(rules: Rules, seed: string, score: Score = [0, 0]): Game {
  const deal = dealCards(rules, seededRandom(seed));
  const { hands } = deal;
  const nameable = hands[VORHAND].filter((card) => possibleSchlaege(rules).includes(schlagShownBy(card)));
  const chosen = { schlag: commonest(nameable, schlagShownBy), trumpf: commonest(hands[geberAt(rules)], suitOf) };
  const shown = announcersChoose(rules) ? chosen : bottomCards(deal);
  const aloud = { schlag: schlagShownBy(shown.schlag), trumpf: suitOf(shown.trumpf) };
  return startGame({ rules, hands, score, announced: isBlind(rules) ? { shown } : aloud });
}

/**
 * Wins as cheaply as possible, else throws the weakest; leads the weakest, or the strongest once a team has two
 * tricks. It leaves a trick to a partner who holds it. A blind seat goes by any announcement that still fits.
 */
export const simple: CardPlayer = (position, seed) => {
  const { table, rankings } = checkPosition(position);
  const ranking = pick(rankings, seededRandom(seed));
  const cards = strongestFirst(ranking, judgeFollowing(ranking, turnAt(table), position.hand).legal);
  const weakest = cards[cards.length - 1];
  const trick = table.trick.cards;
  if (trick.length === 0) return table.won.includes(TRICKS_TO_WIN - 1) ? cards[0] : weakest;
  if (winnerOf(ranking, trick) === trick.length - 2) return weakest;
  return cheapestWinners(ranking, trick, cards)[0] ?? weakest;
};

export const coach: CardPlayer = (position, seed) =>
  position.hand.length === 1
    ? position.hand[0]
    : (advise(position, { about: 'card', quick: true, seed }).best[0] as Card);

export const botPlayer =
  (bot: Bot): CardPlayer =>
  (position, seed) =>
    botCard(position, bot, seed);

export function playCard(game: Game, players: PerTeam<CardPlayer>, seed: string): Game {
  const seat = seatOnTurn(game.table);
  return applyMove(game, players[teamOf(seat)](viewOf(game, seat), `${seed} ${game.hands.flat().length}`));
}

/** Every state of a game without bidding, the finished one last. */
export function playGame(start: Game, players: PerTeam<CardPlayer>, seed: string): Game[] {
  const states = [start];
  for (let game = start; !game.table.stake.result; states.push(game)) game = playCard(game, players, seed);
  return states;
}

export const winnerIn = (states: readonly Game[]): number | undefined => states.at(-1)?.table.stake.result?.team;
