import {
  VORHAND,
  announcersChoose,
  applyMove,
  bottomCards,
  callsForTrumps,
  cheapestWinners,
  dealCards,
  geberAt,
  isBlind,
  legalCards,
  pick,
  possibleSchlaege,
  schlagShownBy,
  startGame,
  strongestFirst,
  suitOf,
  winnerOf,
  type Card,
  type Game,
  type Random,
  type Rules,
} from '@/lib/engine';

/** The share of cards played on a whim, which brings up the odd tricks that the rules must settle too. */
const WHIMS = 0.25;
const CALLING_LEADS = 0.6;

function commonest(cards: readonly Card[], keyOf: (card: Card) => string): Card {
  const countOf = (card: Card): number => cards.filter((other) => keyOf(other) === keyOf(card)).length;
  return cards.toSorted((a, b) => countOf(b) - countOf(a))[0];
}

/** A fresh deal whose announcers name their most frequent rank and their longest suit. It needs no coach. */
export function casualDeal(rules: Rules, random: Random): Game {
  const deal = dealCards(rules, random);
  const { hands } = deal;
  const nameable = hands[VORHAND].filter((card) => possibleSchlaege(rules).includes(schlagShownBy(card)));
  const chosen = { schlag: commonest(nameable, schlagShownBy), trumpf: commonest(hands[geberAt(rules)], suitOf) };
  const shown = announcersChoose(rules) ? chosen : bottomCards(deal);
  const aloud = { schlag: schlagShownBy(shown.schlag), trumpf: suitOf(shown.trumpf) };
  return startGame({ rules, hands, announced: isBlind(rules) ? { shown } : aloud });
}

function casualCard(game: Game, random: Random): Card {
  const { ranking, table } = game;
  const cards = strongestFirst(ranking, legalCards(game));
  const weakest = cards[cards.length - 1];
  const trick = table.trick.cards;
  if (trick.length === 0) {
    const calling = cards.filter((card) => callsForTrumps(ranking, card, table.finished.length + 1));
    return pick(calling.length > 0 && random() < CALLING_LEADS ? calling : cards, random);
  }
  if (random() < WHIMS) return pick(cards, random);
  const partnerHolds = winnerOf(ranking, trick) === trick.length - 2;
  return partnerHolds ? weakest : (cheapestWinners(ranking, trick, cards)[0] ?? weakest);
}

/** Every state of a game without bidding, the finished one last. */
export function casualGame(rules: Rules, random: Random): Game[] {
  let game = casualDeal(rules, random);
  const states = [game];
  while (!game.table.stake.result) {
    game = applyMove(game, casualCard(game, random));
    states.push(game);
  }
  return states;
}
