import { checkAnnouncing, type Position } from '@/lib/engine';
import { sharedRules } from '../playout/rules-cache';
import { announceStudy } from './announce-study';
import { cardStudy } from './card-study';
import { planOf, type SamplingPlan } from '../sampling/plan';
import { stakeStudy } from './stake-study';
import { batchesOf, conclude, situationOf, type Study } from './study';
import type { Advice, AdviceOptions, Topic } from '../types';

function studyOf(position: Position, about: Topic, plan: SamplingPlan): Study<Advice> {
  if (about === 'card') return cardStudy(situationOf(position), plan);
  if (about === 'stake') return stakeStudy(situationOf(position), plan);
  return announceStudy(checkAnnouncing({ ...position, rules: sharedRules(position.rules) }, about), plan);
}

export const adviseBy = (position: Position, about: Topic, plan: SamplingPlan): Advice =>
  conclude(studyOf(position, about, plan), plan);

/** Weighs every action open to the seat. Throws a `RuleError` if the position is impossible or it has no such choice. */
export const advise = (position: Position, options: AdviceOptions): Advice =>
  adviseBy(position, options.about, planOf(position.rules, options));

/** The work of `advise` in small batches: yields ever sharper figures, and returns the same final advice. */
export function* analyse(position: Position, options: AdviceOptions): Generator<Advice, Advice> {
  const plan = planOf(position.rules, options);
  const study = studyOf(position, options.about, plan);
  const batches = batchesOf(study, plan);
  while (!batches.next().done) yield study.result();
  return study.result();
}
