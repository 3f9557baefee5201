import { checkAnnouncing, type Position } from '@/lib/engine';
import { sharedRules } from '../playout/rules-cache';
import { DealRecord } from '../reasons/deal-record';
import { reasonsFor } from '../reasons/reasons';
import { exceptionIn } from '../thumb/thumb-call';
import { announceStudy } from './announce-study';
import { cardStudy } from './card-study';
import { planOf, type SamplingPlan } from '../sampling/plan';
import { stakeStudy } from './stake-study';
import { batchesOf, conclude, situationOf, type Study } from './study';
import type { Advice, AdviceOptions, Topic } from '../types';

function studyOf(position: Position, about: Topic, plan: SamplingPlan, record?: DealRecord): Study<Advice> {
  if (about === 'card') return cardStudy(situationOf(position), plan, record);
  if (about === 'stake') return stakeStudy(situationOf(position), plan, record);
  return announceStudy(checkAnnouncing({ ...position, rules: sharedRules(position.rules) }, about), plan, record);
}

/** The figures alone, with no reasons. */
export const adviseBy = (position: Position, about: Topic, plan: SamplingPlan): Advice =>
  conclude(studyOf(position, about, plan), plan);

/** A study whose `explained` adds the reasons to its result. */
function explainedStudy(
  position: Position,
  { about, explains = true }: AdviceOptions,
  plan: SamplingPlan,
  record = explains ? new DealRecord() : undefined,
): { study: Study<Advice>; explained: (advice: Advice) => Advice } {
  const question = { position: { ...position, rules: sharedRules(position.rules) }, about, opponent: plan.opponent };
  return {
    study: studyOf(position, about, plan, record),
    explained: (advice) => {
      if (!record) return advice;
      const exception = advice.stake && exceptionIn(position, advice);
      return { ...advice, ...reasonsFor(question, advice, record), ...(exception && { exception }) };
    },
  };
}

/**
 * Weighs every action open to the seat. Throws a `RuleError` if the position is impossible or it has no such choice.
 * A `record` is left holding the deals behind the verdict.
 */
export function advise(position: Position, options: AdviceOptions, record?: DealRecord): Advice {
  const plan = planOf(position.rules, options);
  const { study, explained } = explainedStudy(position, options, plan, record);
  return explained(conclude(study, plan));
}

/** The work of `advise` in small batches: yields ever sharper figures, and returns the same final advice. */
export function* analyse(position: Position, options: AdviceOptions): Generator<Advice, Advice> {
  const plan = planOf(position.rules, options);
  const { study, explained } = explainedStudy(position, options, plan);
  const batches = batchesOf(study, plan);
  while (!batches.next().done) yield study.result();
  return explained(study.result());
}
