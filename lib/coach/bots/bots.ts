import {
  ALL_CARDS,
  CARD_IDS,
  RuleError,
  attempt,
  checkAnnouncing,
  pick,
  playedBy,
  seededRandom,
  type Card,
  type Position,
  type Schlag,
  type Situation,
  type Suit,
} from '@/lib/engine';
import { adviseBy } from '../advice/advise';
import { habitsOf } from '../models/announcing-habit';
import { playableCards } from '../advice/card-study';
import { Deals } from '../sampling/deals';
import { planOf, type SamplingPlan } from '../sampling/plan';
import { oddsBy } from '../advice/odds';
import { raisesNow } from './raise-timing';
import { termsOf } from '../advice/stake-terms';
import { situationOf } from '../advice/study';
import { BLUFFS_UNDER, STYLES } from '../bidding/styles';
import type { Bot, Seed, StakeAction } from '../types';

/** An expert imagines as many deals as quick advice, a beginner none: it goes by the policy and the estimate. */
const REGULAR_DEALS = 40;
/** The share of a beginner's cards that are played without a thought. */
const BEGINNER_SLIPS = 0.25;

function planFor({ rules }: Position, { strength }: Bot, seed: Seed): SamplingPlan {
  const quick = planOf(rules, { seed, quick: true });
  return strength === 'expert' ? quick : { ...quick, deals: REGULAR_DEALS };
}

/** Any deal that fits will do, since the policy and the estimate look only at the seat's own cards. */
function anyDeal(situation: Situation, seed: Seed): Deals {
  const deals = new Deals(situation, planOf(situation.position.rules, { seed, quick: true, assume: 'open-cards' }));
  deals.next();
  return deals;
}

function botAnnouncement(position: Position, part: 'schlag' | 'trumpf', bot: Bot, seed: Seed): Schlag | Suit {
  const { rules, hand, schlag } = checkAnnouncing(position, part).position;
  const habits = habitsOf(rules);
  const habit = part === 'schlag' ? habits.schlag : schlag && habits.trumpf[schlag];
  if (bot.strength === 'expert' || !habit) {
    return adviseBy(position, part, planFor(position, bot, seed)).best[0] as Schlag | Suit;
  }
  const cards = Uint8Array.from(hand, (card) => CARD_IDS[card]);
  if (bot.strength === 'beginner') return habit.draw(cards, 0, seededRandom(seed)());
  const chances = habit.chances(cards, 0);
  return habit.choices[chances.indexOf(Math.max(...chances))];
}

/** In blind play, a Schlag that a card of the hand shows. */
export const botSchlag = (position: Position, bot: Bot, seed: Seed): Schlag =>
  botAnnouncement(position, 'schlag', bot, seed) as Schlag;

export const botTrumpf = (position: Position, bot: Bot, seed: Seed): Suit =>
  botAnnouncement(position, 'trumpf', bot, seed) as Suit;

export function botCard(position: Position, bot: Bot, seed: Seed): Card {
  const situation = situationOf(position);
  const cards = playableCards(situation);
  if (cards.length === 1) return cards[0];
  if (bot.strength !== 'beginner') return adviseBy(position, 'card', planFor(position, bot, seed)).best[0] as Card;
  const random = seededRandom(`slip ${seed}`);
  if (random() < BEGINNER_SLIPS) return pick(cards, random);
  const { playout, policy } = anyDeal(situation, seed);
  return ALL_CARDS[playout.cards[policy.choose()]];
}

/** A style's thresholds apply to what the cards promise, whatever the others have called. */
function ownChance(situation: Situation, bot: Bot, seed: Seed): number {
  if (bot.strength === 'beginner') return anyDeal(situation, seed).estimate.chanceOf(situation.position.seat);
  return oddsBy(situation, { ...planFor(situation.position, bot, seed), readsCalls: false }).win;
}

/** Hangs on the cards dealt and not on the seed, so that asking again before every card adds no bluffs. */
function nerveOf({ position: { hand, seat, score }, table }: Situation): number {
  return seededRandom([...[...hand, ...playedBy(table, seat)].sort(), ...score].join())();
}

/** `hold` or `go` if the seat's team is asked; otherwise `raise` or `stay`, and `stay` wherever it may not raise. */
export function botCall(position: Position, bot: Bot, seed: Seed): StakeAction {
  const situation = situationOf(position);
  const terms = attempt(() => termsOf(situation));
  if (terms instanceof RuleError) return 'stay';
  if (terms.special === 'go-loses-partie') return 'hold';
  if (terms.special === 'extra-point-useless') return 'stay';
  if (bot.strength === 'expert' && bot.style === 'solid') {
    const { best, stake } = adviseBy(position, 'stake', planFor(position, bot, seed));
    if (terms.kind === 'answer' || !stake) return best[0] as StakeAction;
    return raisesNow(situation.table, terms, stake) ? 'raise' : 'stay';
  }

  const { raisesFrom, goesUnder, bluffs } = STYLES[bot.style];
  const chance = ownChance(situation, bot, seed);
  if (terms.kind === 'answer') return chance < goesUnder ? 'go' : 'hold';
  return chance >= raisesFrom || (chance < BLUFFS_UNDER && nerveOf(situation) < bluffs) ? 'raise' : 'stay';
}
