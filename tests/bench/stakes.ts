import { botCall, speakersAt } from '@/lib/coach';
import {
  SEATS,
  applyMove,
  callMove,
  legalCalls,
  partieAtStake,
  partnersShare,
  pointsOf,
  scoreForGame,
  seatOnTurn,
  sideOfTeam,
  signsFor,
  startPartie,
  teamOf,
  viewOf,
  writeGame,
} from '@/lib/engine';
import { dealGame, playCard } from './players';
import { marginOf, mean, shareWithMargin, times } from './statistics';

/** A caller says `raise`, `stay`, `hold` or `go` to a position. One without `anyTime` is asked only on its turn. */
export const botCaller = (strength, style) => ({
  anyTime: true,
  call: (position, seed) => botCall(position, { strength, style }, seed),
});

export function withSigns(game) {
  if (partnersShare(game.ranking.rules) !== 'signs') return game;
  return { ...game, signs: Object.fromEntries(SEATS.map((seat) => [seat, signsFor(game.ranking, game.hands[seat])])) };
}

/** A team holds if either partner would, and never gives up the Partie. */
function nextCall(game, callers, seed) {
  const { stake, history } = game.table;
  const says = (seat, call) =>
    legalCalls(game, seat).includes(call) &&
    callers[teamOf(seat)].call(viewOf(game, seat), `${seed} ${history.length}`) === call;
  if (stake.offer) {
    const { to } = stake.offer;
    const holder = [to, to + 2].find((seat) => partieAtStake(stake, to) || says(seat, 'hold'));
    return holder === undefined ? callMove(to, 'go') : callMove(holder, 'hold');
  }
  const raiser = speakersAt(game.table).find(
    (seat) => (callers[teamOf(seat)].anyTime || seat === seatOnTurn(game.table)) && says(seat, 'raise'),
  );
  return raiser === undefined ? null : callMove(raiser, 'raise');
}

/** Every state of a game with bidding, the finished one last. Both teams play their cards as `player`. */
export function playForStakes(start, callers, player, seed) {
  const states = [start];
  for (let game = start; !game.table.stake.result; states.push(game)) {
    const call = nextCall(game, callers, seed);
    game = call ? applyMove(game, call) : playCard(game, [player, player], seed);
  }
  return states;
}

function lastState({ rules, player, signs }, callers, deal, score) {
  const game = dealGame(rules, deal, score);
  return playForStakes(signs ? withSigns(game) : game, callers, player, `play ${deal}`).at(-1);
}

/** Each deal is played twice at 0:0, with the teams swapped. Gives the caller's points a game on each. */
export const duplicateGames = (table, caller, rival, deals) =>
  times(deals, (index) => {
    const asVorhand = pointsOf(lastState(table, [caller, rival], `stakes ${index}`, [0, 0]), 0);
    return (asVorhand + pointsOf(lastState(table, [rival, caller], `stakes ${index}`, [0, 0]), 1)) / 2;
  });

export const pointsWithMargin = (points) => `${mean(points).toFixed(2)} ± ${marginOf(points).toFixed(2)}`;

function wins(table, caller, rival, side, seed) {
  let partie = startPartie(table.rules, 3);
  while (partie.winner === null) {
    const callers = sideOfTeam(partie, 0) === side ? [caller, rival] : [rival, caller];
    const game = lastState(table, callers, `${seed} ${partie.entries.length}`, scoreForGame(partie));
    partie = writeGame(partie, game.table.stake.result);
  }
  return Number(partie.winner === side);
}

/** Each run of deals is played twice, with the sides swapped. The pair is the unit of the interval. */
export function duplicatePartien(table, caller, rival, pairs) {
  const shares = times(pairs, (index) =>
    mean([0, 1].map((side) => wins(table, caller, rival, side, `partie ${index}`))),
  );
  return `${shareWithMargin(shares)} of ${2 * pairs} Partien`;
}
