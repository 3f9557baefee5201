import {
  CARD_IDS,
  HAND_SIZE,
  cardsIn,
  lookupOf,
  playedBy,
  rankingOf,
  seatsAt,
  type Game,
  type Team,
} from '@/lib/engine';
import { perRules } from '../playout/rules-cache';
import { Playout } from '../playout/playout';
import { solvePlayout } from './search';

const playoutFor = perRules((rules) => new Playout(rules));

/** Sets a playout to where a game stands. */
function loadGame(playout: Playout, { ranking, table, hands }: Game): void {
  for (const seat of seatsAt(ranking.rules)) {
    const dealt = hands[seat].length === HAND_SIZE ? hands[seat] : [...playedBy(table, seat), ...hands[seat]];
    for (let at = 0; at < HAND_SIZE; at++) playout.cards[seat * HAND_SIZE + at] = CARD_IDS[dealt[at]];
  }
  playout.start(lookupOf(ranking.rules === playout.rules ? ranking : rankingOf(playout.rules, ranking)), 0);
  for (const card of cardsIn(table.history)) playout.play(playout.slotOf(CARD_IDS[card]));
}

/** The team that wins with all cards open and best play. An open offer counts as held. */
export function solve(game: Game): Team {
  const { result, rules } = game.table.stake;
  if (result) return result.team;
  const playout = playoutFor(rules);
  loadGame(playout, game);
  return solvePlayout(playout) as Team;
}
