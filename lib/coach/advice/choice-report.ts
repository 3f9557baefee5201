import type { Team } from '@/lib/engine';
import type { Lookahead } from '../bidding/lookahead';
import { forTeam } from '../bidding/partie-chance';
import type { DealRecord } from '../reasons/deal-record';
import type { ImaginedTable } from '../sampling/imagined-table';
import type { SamplingPlan } from '../sampling/plan';
import { Tally } from '../sampling/tally';
import type { Action, Advice } from '../types';
import { verdictOn } from './grade';
import type { Study } from './study';

/** A normal prior: the usual action wins 1 point more than another, give or take 1.4. This is its mean over its variance. */
const TRUST_IN_USUAL = 50;
/** Who wins matters far more than the later calls and is cheaper to find, so they are weighed in one deal of so many. */
const DEALS_PER_LOOKAHEAD = 8;
/** In a small sample, what the calls add to one action over another is mostly noise. With so many deals it counts half. */
const DEALS_TO_TRUST_CALLS = 600;

/** The counting half of a study among cards or announcements: each action's wins, and its worth with the later calls. */
export class ChoiceReport implements Pick<Study<Advice>, 'tallies' | 'margin' | 'result'> {
  readonly tallies: [Tally];
  /**
   * A small sample must not overrule the action with this index by noise alone, so the others are marked down by up to
   * one standard error. That fades as deals are added.
   */
  usual: number | null = null;
  /** By action, what the later calls add in the present deal. */
  private readonly byCalls: Float64Array;

  constructor(
    private readonly actions: readonly Action[],
    private readonly team: Team,
    private readonly lookahead: Lookahead,
    private readonly plan: SamplingPlan,
    private readonly record?: DealRecord,
  ) {
    if (record) record.actions = actions;
    this.tallies = [new Tally(2 * actions.length)];
    this.byCalls = new Float64Array(actions.length);
  }

  /** Plays the present deal out after one action, and notes how it goes. */
  note(index: number, table: ImaginedTable, recency: number): void {
    const { lookahead, plan } = this;
    const { figures, deals } = this.tallies[0];
    const trace = plan.judges === 'with-calls' && deals % DEALS_PER_LOOKAHEAD === 0 ? table.traceBy(plan) : null;
    const winner = trace ? trace.winner : table.winnerBy(plan);
    this.record?.noteOutcome(table.playout, winner === this.team);
    const paid = lookahead.tree.rungs[0].paid[winner];
    const worth = forTeam(this.team, paid);
    this.byCalls[index] = trace ? DEALS_PER_LOOKAHEAD * (forTeam(this.team, lookahead.run(trace, recency)) - worth) : 0;
    figures[index] = winner === this.team ? 1 : 0;
    figures[this.actions.length + index] = worth;
  }

  /** Counts the present deal, once every action is noted. */
  add(weight: number): void {
    const { byCalls, plan } = this;
    const [tally] = this.tallies;
    const common = byCalls.reduce((sum, added) => sum + added) / byCalls.length;
    const trust = plan.deals / (plan.deals + DEALS_TO_TRUST_CALLS);
    byCalls.forEach((added, index) => (tally.figures[byCalls.length + index] += common + trust * (added - common)));
    tally.add(weight);
  }

  margin = (): number => Math.max(...this.actions.map((_, index) => this.tallies[0].oddsOf(index).margin));

  result = (): Advice => {
    const { actions, tallies, usual } = this;
    const [tally] = tallies;
    const [won, lost] = this.lookahead.tree.rungs[0].paid;
    const markdownOf = (column: number, rival: number, unit: number): number => {
      const noise = tally.standardError(column, rival);
      return noise && Math.min(noise, (TRUST_IN_USUAL * noise ** 2) / unit, tally.mean(column));
    };
    const candidates = actions.map((action, index) => ({
      action,
      column: actions.length + index,
      markdown: usual === null ? 0 : markdownOf(actions.length + index, actions.length + usual, won - lost),
      win: tally.mean(index) - (usual === null ? 0 : markdownOf(index, usual, 1)),
    }));
    const verdict = verdictOn(candidates, tally);
    const best = actions.indexOf(verdict.best[0]);
    return { win: candidates[best].win, margin: tally.oddsOf(best).margin, deals: tally.deals, ...verdict };
  };
}
