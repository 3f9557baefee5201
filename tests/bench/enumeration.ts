import { RuleError, SEATS, attempt, perSeat, startGame, teamOf, type Card, type Game, type Seat } from '@/lib/engine';
import { plainSearch } from './plain-search';

/** In the last trick: the share won of all placings of the hidden cards that the engine accepts. */
export function enumeratedOdds(game: Game, seat: Seat): number {
  const { ranking, table, hands, stock } = game;
  const hidden = SEATS.filter((other) => other !== seat && hands[other].length > 0);
  const unseen = [...stock, ...hidden.flatMap((other) => hands[other])];
  const placings = hidden.reduce<Card[][]>(
    (partial) =>
      partial.flatMap((cards) => unseen.filter((card) => !cards.includes(card)).map((card) => [...cards, card])),
    [[]],
  );
  const games = placings
    .map((cards) => perSeat((each) => (hidden.includes(each) ? [cards[hidden.indexOf(each)]] : hands[each])))
    .map((placed) =>
      attempt(() => startGame({ rules: ranking.rules, hands: placed, announced: ranking, history: table.history })),
    )
    .filter((each): each is Game => !(each instanceof RuleError));
  return games.filter((each) => plainSearch(each) === teamOf(seat)).length / games.length;
}
