import type { Situation } from '@/lib/engine';
import type { DealRecord } from '../reasons/deal-record';
import type { SamplingPlan } from '../sampling/plan';
import { OPPONENTS, type Advice } from '../types';
import { CallSample } from './call-sample';
import { Danger } from './dangerous-cards';
import { termsOf } from './stake-terms';
import type { Study } from './study';

export function stakeStudy(situation: Situation, plan: SamplingPlan, record?: DealRecord): Study<Advice> {
  const terms = termsOf(situation);
  const asked = new CallSample(situation, terms, plan, record);
  const samples = (plan.dealsPerComparison ? OPPONENTS : [plan.opponent]).map((opponent) => ({
    opponent,
    sample: opponent === plan.opponent ? asked : new CallSample(situation, terms, { ...plan, opponent }),
  }));
  const exhaustive = asked.deals.listing !== null;
  const danger = new Danger(situation);
  return {
    tallies: samples.map(({ sample }) => sample.tally),
    exhaustive,
    step() {
      const compares = exhaustive || asked.tally.deals % (plan.dealsPerComparison ?? 1) === 0;
      if (!asked.deals.next()) return false;
      danger.add(asked.deals.playout, asked.deals.weight);
      asked.judge();
      for (const { sample } of compares ? samples : []) if (sample !== asked && sample.deals.next()) sample.judge();
      return true;
    },
    margin: () => asked.odds().margin,
    result() {
      const { kind, value, nextValue, special, pointFavours } = terms;
      const byOpponent = Object.fromEntries(samples.map(({ opponent, sample }) => [opponent, sample.verdict()]));
      return {
        ...asked.odds(),
        deals: asked.tally.deals,
        ...byOpponent[plan.opponent],
        stake: {
          kind,
          value,
          nextValue,
          special,
          pointFavours,
          ...asked.figures(),
          dangerous: danger.strongest(),
          byOpponent,
        },
      };
    },
  };
}
