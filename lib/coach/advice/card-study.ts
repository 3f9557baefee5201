import {
  seatsAt,
  seededRandom,
  CARD_IDS,
  cardsPlayed,
  judgeFollowing,
  refuse,
  seatOnTurn,
  teamOf,
  turnAt,
  type Card,
  type Situation,
} from '@/lib/engine';
import { LaterCalls } from '../bidding/later-calls';
import { recencyAfter } from '../bidding/lookahead';
import type { DealRecord } from '../reasons/deal-record';
import { recencyAt } from '../sampling/history';
import { ChoiceReport } from './choice-report';
import { Deals } from '../sampling/deals';
import type { SamplingPlan } from '../sampling/plan';
import type { Study } from './study';
import { type Advice } from '../types';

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

export function cardStudy(situation: Situation, plan: SamplingPlan, record?: DealRecord): Study<Advice> {
  const cards = playableCards(situation);
  const ids = cards.map((card) => CARD_IDS[card]);
  const { table, position } = situation;
  const team = teamOf(position.seat);
  const deals = new Deals(situation, plan);
  const { playout } = deals;
  const lookahead = new LaterCalls(table.stake, team, plan);
  const recency = recencyAfter(
    cardsPlayed(table),
    recencyAt(table),
    lookahead.recenciesOn(lookahead.tree.rungs[0]),
    playout.players,
  );
  const report = new ChoiceReport(cards, team, lookahead, plan, record);
  // A blind seat's policy card hangs on a guess, so it is no standard to hold the others against.
  const hasUsual = plan.readsTable && position.schlag !== undefined;
  // The best card against casual players often differs. Simple bots and open cards take no notice of that.
  const watched = plan.judges === 'with-calls' ? seatsAt(position.rules).filter((seat) => teamOf(seat) !== team) : [];
  const random = seededRandom(`manners ${plan.seed}`);
  return {
    ...report,
    exhaustive: deals.listing !== null,
    step() {
      if (!deals.next()) return false;
      lookahead.meet(deals.guise);
      deals.policy.casualSeats = deals.evidence.cards.casualAmong(watched, random);
      record?.open(playout, deals.weight, deals.evidence.clues);
      if (hasUsual) report.usual ??= ids.indexOf(playout.cards[deals.policy.choose()]);
      for (let index = 0; index < ids.length; index++) {
        playout.rewind();
        playout.play(playout.slotOf(ids[index]));
        report.note(index, deals, recency);
      }
      report.add(deals.weight);
      return true;
    },
  };
}
