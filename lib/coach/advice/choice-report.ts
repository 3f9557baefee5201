import { verdictOn } from './grade';
import type { Payoff } from '../bidding/partie-chance';
import type { Study } from './study';
import type { Tally } from '../sampling/tally';
import type { Action, Advice } from '../types';

/** A normal prior: the usual action is 1 point better than another, give or take 1.4. This is its mean over its variance. */
const TRUST_IN_USUAL = 50;

/**
 * The reporting half of a study among cards or announcements. Event `n` of the tally: action `n` won the game.
 * A small sample must not overrule the `usual` action by noise alone, so the others are marked down by up to one
 * standard error. That fades as deals are added.
 */
export function choiceReport(
  actions: readonly Action[],
  tally: Tally,
  { won, lost }: Payoff,
  usual: () => number | null = () => null,
): Pick<Study<Advice>, 'tallies' | 'margin' | 'result'> {
  function markdownOf(index: number): number {
    const rival = usual();
    if (rival === null) return 0;
    const noise = tally.standardError((outcome) => ((outcome >> index) & 1) - ((outcome >> rival) & 1));
    return Math.min(noise, TRUST_IN_USUAL * noise ** 2, tally.oddsOf(index).win);
  }
  return {
    tallies: [tally],
    margin: () => Math.max(...actions.map((_, index) => tally.oddsOf(index).margin)),
    result() {
      const candidates = actions.map((action, index) => {
        const markdown = markdownOf(index);
        const equityIn = (outcome: number): number => lost + (((outcome >> index) & 1) - markdown) * (won - lost);
        return { action, equityIn, win: tally.oddsOf(index).win - markdown };
      });
      const verdict = verdictOn(candidates, tally);
      const best = actions.indexOf(verdict.best[0]);
      return { win: candidates[best].win, margin: tally.oddsOf(best).margin, deals: tally.deals, ...verdict };
    },
  };
}
