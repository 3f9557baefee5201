import type { Rules } from '@/lib/engine';
import { GameTrace } from '../bidding/game-trace';
import { Policy } from '../models/card-policy';
import { Estimate } from '../models/chance-estimate';
import { Playout } from '../playout/playout';
import { solvePlayout } from '../solver/search';
import type { SamplingPlan } from './plan';

/** One deal at a time, and the imagined seats that play it. */
export class ImaginedTable {
  readonly playout: Playout;
  readonly policy: Policy;
  readonly estimate: Estimate;
  readonly trace: GameTrace;

  constructor(rules: Rules) {
    this.playout = new Playout(rules);
    this.policy = new Policy(this.playout);
    this.estimate = new Estimate(this.playout);
    this.trace = new GameTrace(this.playout, this.policy, this.estimate);
  }

  /** The team that wins from where the playout stands. */
  winnerBy({ judges }: SamplingPlan): number {
    return judges === 'open-cards' ? solvePlayout(this.playout) : this.policy.finish();
  }

  /** Fills the trace from where the playout stands. If the plan has no later calls, it keeps only this moment. */
  traceBy(plan: SamplingPlan): GameTrace {
    const { trace } = this;
    if (plan.judges === 'with-calls') trace.record();
    else {
      trace.noteOnlyNow();
      trace.winner = this.winnerBy(plan);
    }
    return trace;
  }
}
