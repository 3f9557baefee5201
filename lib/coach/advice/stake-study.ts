import { teamOf, type Situation } from '@/lib/engine';
import { Danger } from './dangerous-cards';
import { Deals } from '../sampling/deals';
import { verdictOn } from './grade';
import type { SamplingPlan } from '../sampling/plan';
import { THEY_GO, WINS, candidatesOf, figuresOf, termsOf } from './stake-terms';
import type { Study } from './study';
import { shiftedStyle } from '../bidding/styles';
import { Tally } from '../sampling/tally';
import { OPPONENTS, type Advice, type StakeDetails } from '../types';

export function stakeStudy(situation: Situation, plan: SamplingPlan): Study<Advice> {
  const terms = termsOf(situation);
  const team = teamOf(situation.position.seat);
  const asked = OPPONENTS.indexOf(plan.opponent);
  const goesUnder = OPPONENTS.map((opponent) => shiftedStyle(opponent, plan.shift).goesUnder);
  const deals = new Deals(situation, plan);
  const tallies = OPPONENTS.map(() => new Tally(2));
  const danger = new Danger(situation);
  return {
    tallies,
    exhaustive: deals.listing !== null,
    step() {
      if (!deals.next()) return false;
      const { estimate, weights } = deals;
      danger.add(deals.playout, weights[asked]);
      // A team holds if either partner would.
      const theirHope = terms.othersMayGo ? Math.max(estimate.chanceOf(team ^ 1), estimate.chanceOf(team ^ 3)) : 1;
      const played = deals.judge() === team ? WINS : 0;
      for (let index = 0; index < tallies.length; index++) {
        tallies[index].add(played | (theirHope < goesUnder[index] ? THEY_GO : 0), weights[index]);
      }
      return true;
    },
    margin: () => Math.max(...tallies.map((tally) => tally.oddsOf(0).margin)),
    result() {
      const { kind, value, nextValue, special } = terms;
      const tally = tallies[asked];
      const byOpponent = Object.fromEntries(
        OPPONENTS.map((opponent, index) => [opponent, verdictOn(candidatesOf(terms), tallies[index])]),
      ) as StakeDetails['byOpponent'];
      const figures = figuresOf(terms, tally);
      return {
        ...tally.oddsOf(0),
        deals: tally.deals,
        ...byOpponent[plan.opponent],
        stake: { kind, value, nextValue, special, ...figures, dangerous: danger.strongest(), byOpponent },
      };
    },
  };
}
