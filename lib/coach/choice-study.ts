import { verdictOn } from './grade';
import type { Payoff } from './partie-chance';
import type { Study } from './study';
import type { Tally } from './tally';
import type { Action, Advice } from './types';

/** The reporting half of a study among cards or announcements. Event `n` of the tally: action `n` won the game. */
export function choiceReport(
  actions: readonly Action[],
  tally: Tally,
  { won, lost }: Payoff,
): Pick<Study<Advice>, 'tallies' | 'margin' | 'result'> {
  return {
    tallies: [tally],
    margin: () => Math.max(...actions.map((_, index) => tally.oddsOf(index).margin)),
    result() {
      const candidates = actions.map((action, index) => ({
        action,
        equityIn: (outcome: number) => ((outcome >> index) & 1 ? won : lost),
        win: tally.oddsOf(index).win,
      }));
      const verdict = verdictOn(candidates, tally);
      return { ...tally.oddsOf(actions.indexOf(verdict.best[0])), deals: tally.deals, ...verdict };
    },
  };
}
