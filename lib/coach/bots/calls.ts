import {
  RuleError,
  attempt,
  callMove,
  callOf,
  cardShortOfLimit,
  raiserMeetsLimit,
  rareCallsAt,
  seatOnTurn,
  seededRandom,
  teamOf,
  type CallMove,
  type Position,
  type Seat,
  type Situation,
} from '@/lib/engine';
import { stakeStudy } from '../advice/stake-study';
import { termsOf } from '../advice/stake-terms';
import { situationOf } from '../advice/study';
import { bidderOf } from '../bidding/bidders';
import { raiseChanceOf } from '../bidding/lookahead';
import { partieChancesOf } from '../bidding/partie-chance';
import { recencyAt } from '../sampling/history';
import type { Bot, Opponent, Option, Seed, StakeAction } from '../types';
import { anyDeal, planFor } from './bots';

/** A bot is asked before every card. It looks at its figures after so many deals, and stops when they are clear. */
const DEALS_PER_LOOK = 30;
const CLEAR_STANDARD_ERRORS = 3;
/** Out of turn, the strongest bot thinks of a raise only where the strategy makes one this often. */
const WORTH_A_THOUGHT = 0.02;

/** A simple bot that raises where it may jump does so this often. */
const JUMP_SHARE = 0.5;

const luckOf = ({ seat }: Position, seed: Seed): number => seededRandom(`call ${seat} ${seed}`)();

/** How often the coach imagines this style to raise or hold: by the estimate of its cards and its partner's signs. */
export function usualBoldness(situation: Situation, style: Opponent, seed: Seed): number {
  const { table, position } = situation;
  const { open, rungs } = partieChancesOf(position.rules).treeAt(table.stake, 2);
  const raise = rungs[0].offers[teamOf(position.seat)];
  const { trace } = anyDeal(situation, seed);
  const at = trace.noteSeat(position.seat);
  if (open) {
    const holds = bidderOf(style, position.rules).holds(open, trace, at);
    return open.asked[0] === open.asked[1] ? 1 - (1 - holds) ** 2 : holds;
  }
  return raise ? raiseChanceOf(bidderOf(style, position.rules), raise, recencyAt(table), trace, at) : 0;
}

/** The other call will never be made, whatever further deals show. */
const isSettled = ([, { cost, noise, frequency }]: Option[]): boolean =>
  frequency === 0 && cost >= CLEAR_STANDARD_ERRORS * noise;

/** What `quick` advice against this opponent says, drawn by its frequencies where it accepts both calls. */
export function advisedCall(situation: Situation, opponent: Opponent, seed: Seed): StakeAction {
  const { table, position } = situation;
  const isInterrupting =
    !table.stake.offer && seatOnTurn(table) !== position.seat && rareCallsAt(table, position.seat).length === 0;
  if (isInterrupting && usualBoldness(situation, 'strong', seed) < WORTH_A_THOUGHT) return 'stay';
  const plan = { ...planFor(position, { strength: 'expert' }, seed), opponent };
  const study = stakeStudy(situation, plan);
  for (let deals = 1; deals <= plan.deals && study.step(); deals++)
    if (deals % DEALS_PER_LOOK === 0 && isSettled(study.result().options)) break;
  const [first, ...others] = study.result().options;
  const second = others.find(({ frequency }) => frequency) ?? first;
  return (luckOf(position, seed) < (first.frequency ?? 1) ? first : second).action as StakeAction;
}

/** Whether the raiser's card is known to fall short, so that a challenge cannot fail. */
export const catchesRaiser = ({ rankings, table, held }: Situation): boolean =>
  rankings.every((ranking) => raiserMeetsLimit({ ranking, table, hands: held }) === false);

/** Whether the partner has just said that it alone can take the tricks, or two of them. */
const isUrgedToHold = ({ position: { talk = [], seat, history } }: Situation): boolean =>
  talk.some(
    (said) =>
      said.after === history.length && said.seat === seat && (said.answer === 'enough' || said.answer === 'two'),
  );

/** A plain call, adapted to the jump and the challenge. Only a bluffer risks being caught, and only with a hidden card. */
function underHouseRules(situation: Situation, dares: boolean, style: Opponent, seed: Seed): StakeAction {
  const { table, position, rankings } = situation;
  const { seat, hand } = position;
  const rare = rareCallsAt(table, seat).at(0);
  if (table.stake.offer) return dares ? 'hold' : (rare ?? 'go');
  const mayRisk = style === 'bluffer' && hand.length > 0;
  if (!dares || (cardShortOfLimit(rankings[0], table, seat, hand) && !mayRisk)) return 'stay';
  return rare && luckOf(position, `jump ${seed}`) < JUMP_SHARE ? rare : 'raise';
}

/** An answer if the seat is asked; otherwise a raise or `stay`, and `stay` wherever it may not raise. */
export function botCall(position: Position, { strength, style }: Bot, seed: Seed): StakeAction {
  const situation = situationOf(position);
  const terms = attempt(() => termsOf(situation));
  if (terms instanceof RuleError || terms.special === 'extra-point-useless') return 'stay';
  if (catchesRaiser(situation)) return 'challenge';
  if (terms.special === 'go-loses-partie') return 'hold';
  if (strength === 'expert' && style === 'strong') return advisedCall(situation, style, seed);
  if (isUrgedToHold(situation)) return 'hold';
  const dares = luckOf(position, seed) < usualBoldness(situation, style, seed);
  return underHouseRules(situation, dares, style, seed);
}

/** A team holds if either partner would. Otherwise the first one's answer stands. */
export function teamAnswer(answers: Iterable<CallMove>): CallMove {
  const declined: CallMove[] = [];
  for (const answer of answers) {
    if (callOf(answer) === 'hold') return answer;
    declined.push(answer);
  }
  return declined[0];
}

/** Asks one seat after the other, and only for as long as the caller listens. */
export function* callsAmong(seats: readonly Seat[], callAt: (seat: Seat) => StakeAction): Generator<CallMove, void> {
  for (const seat of seats) {
    const call = callAt(seat);
    if (call !== 'stay') yield callMove(seat, call);
  }
}
