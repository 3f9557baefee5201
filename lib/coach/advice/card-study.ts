import { CARD_IDS, judgeFollowing, refuse, seatOnTurn, teamOf, turnAt, type Card, type Situation } from '@/lib/engine';
import { choiceReport } from './choice-report';
import { Deals } from '../sampling/deals';
import type { SamplingPlan } from '../sampling/plan';
import { payoffOf } from '../bidding/partie-chance';
import type { Study } from './study';
import { Tally } from '../sampling/tally';
import { OPPONENTS, type Advice } from '../types';

/** The cards that the seat may play now, weakest first. Refuses if it may not play at all. */
export function playableCards({ position, table, rankings }: Situation): Card[] {
  if (table.stake.result) refuse({ code: 'game-over' });
  if (table.stake.offer) refuse({ code: 'offer-open' });
  if (seatOnTurn(table) !== position.seat) refuse({ code: 'others-turn' });
  const strengthOf = (card: Card): number => rankings.reduce((sum, { strength }) => sum + strength[card], 0);
  // A blind seat is never bound, so any of its rankings gives the same cards.
  const { legal } = judgeFollowing(rankings[0], turnAt(table), position.hand);
  return legal.sort((a, b) => strengthOf(a) - strengthOf(b) || CARD_IDS[a] - CARD_IDS[b]);
}

export function cardStudy(situation: Situation, plan: SamplingPlan): Study<Advice> {
  const cards = playableCards(situation);
  const ids = cards.map((card) => CARD_IDS[card]);
  const { stake } = situation.table;
  const team = teamOf(situation.position.seat);
  const opponent = OPPONENTS.indexOf(plan.opponent);
  const deals = new Deals(situation, plan);
  const { playout } = deals;
  const tally = new Tally(cards.length);
  // A blind seat's policy card hangs on a guess, so it is no standard to hold the others against.
  const hasUsual = plan.readsTable && situation.position.schlag !== undefined;
  let usual: number | null = null;
  return {
    ...choiceReport(cards, tally, payoffOf(stake, team, stake.value), () => usual),
    exhaustive: deals.listing !== null,
    step() {
      if (!deals.next()) return false;
      if (hasUsual) usual ??= ids.indexOf(playout.cards[deals.policy.choose()]);
      let outcome = 0;
      for (let index = 0; index < ids.length; index++) {
        playout.rewind();
        playout.play(playout.slotOf(ids[index]));
        if (deals.judge() === team) outcome |= 1 << index;
      }
      tally.add(outcome, deals.weights[opponent]);
      return true;
    },
  };
}
