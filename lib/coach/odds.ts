import { teamOf, type Position, type Situation } from '@/lib/engine';
import { Deals } from './deals';
import { methodOf, type Method } from './method';
import { conclude, situationOf, type Study } from './study';
import { Tally } from './tally';
import { OPPONENTS, type Odds, type OddsOptions } from './types';

function oddsStudy(situation: Situation, method: Method): Study<Odds> {
  const deals = new Deals(situation, method);
  const team = teamOf(situation.position.seat);
  const opponent = OPPONENTS.indexOf(method.opponent);
  const tally = new Tally(1);
  return {
    tallies: [tally],
    exhaustive: deals.listing !== null,
    step() {
      if (!deals.next()) return false;
      tally.add(deals.judge() === team ? 1 : 0, deals.weights[opponent]);
      return true;
    },
    margin: () => tally.oddsOf(0).margin,
    result: () => tally.oddsOf(0),
  };
}

export function oddsBy(situation: Situation, method: Method): Odds {
  const { result } = situation.table.stake;
  if (result) return { win: result.team === teamOf(situation.position.seat) ? 1 : 0, margin: 0 };
  return conclude(oddsStudy(situation, method), method);
}

/** The chance of the seat's team to take three tricks. */
export const odds = (position: Position, options: OddsOptions = {}): Odds =>
  oddsBy(situationOf(position), methodOf(position.rules, options));
