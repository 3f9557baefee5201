import type { Position } from '@/lib/engine';
import { announceStudy } from './announce-study';
import { checkAnnouncing } from './announcing';
import { cardStudy } from './card-study';
import { methodOf, type Method } from './method';
import { stakeStudy } from './stake-study';
import { batchesOf, conclude, situationOf, type Study } from './study';
import type { Advice, AdviceOptions, Topic } from './types';

function studyOf(position: Position, about: Topic, method: Method): Study<Advice> {
  if (about === 'card') return cardStudy(situationOf(position), method);
  if (about === 'stake') return stakeStudy(situationOf(position), method);
  return announceStudy(checkAnnouncing(position, about), method);
}

export const adviseBy = (position: Position, about: Topic, method: Method): Advice =>
  conclude(studyOf(position, about, method), method);

/** Weighs every action open to the seat. Throws a `RuleError` if the position is impossible or it has no such choice. */
export const advise = (position: Position, options: AdviceOptions): Advice =>
  adviseBy(position, options.about, methodOf(position.rules, options));

/** The work of `advise` in small batches: yields ever sharper figures, and returns the same final advice. */
export function* analyse(position: Position, options: AdviceOptions): Generator<Advice, Advice> {
  const method = methodOf(position.rules, options);
  const study = studyOf(position, options.about, method);
  const batches = batchesOf(study, method);
  while (!batches.next().done) yield study.result();
  return study.result();
}
