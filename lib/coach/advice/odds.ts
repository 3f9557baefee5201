import { teamOf, type Position, type Situation } from '@/lib/engine';
import { Deals } from '../sampling/deals';
import { planOf, type SamplingPlan } from '../sampling/plan';
import { conclude, situationOf, type Study } from './study';
import { Tally } from '../sampling/tally';
import { type Odds, type OddsOptions } from '../types';

function oddsStudy(situation: Situation, plan: SamplingPlan): Study<Odds> {
  const deals = new Deals(situation, plan);
  const team = teamOf(situation.position.seat);
  const tally = new Tally(1);
  return {
    tallies: [tally],
    exhaustive: deals.listing !== null,
    step() {
      if (!deals.next()) return false;
      tally.figures[0] = deals.winnerBy(plan) === team ? 1 : 0;
      tally.add(deals.weight);
      return true;
    },
    margin: () => tally.oddsOf(0).margin,
    result: () => tally.oddsOf(0),
  };
}

export function oddsBy(situation: Situation, plan: SamplingPlan): Odds {
  const { result } = situation.table.stake;
  if (result) return { win: result.team === teamOf(situation.position.seat) ? 1 : 0, margin: 0 };
  return conclude(oddsStudy(situation, plan), plan);
}

/** The chance of the seat's team to take three tricks. */
export const odds = (position: Position, options: OddsOptions = {}): Odds =>
  oddsBy(situationOf(position), planOf(position.rules, options));
