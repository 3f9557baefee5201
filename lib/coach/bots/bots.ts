import {
  ALL_CARDS,
  CARD_IDS,
  checkAnnouncing,
  isShownTogether,
  pick,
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
import { situationOf } from '../advice/study';
import type { Bot, Seed } from '../types';

/** An expert imagines as many deals as quick advice, a beginner none: it goes by the policy and the estimate. */
const REGULAR_DEALS = 40;
/** The share of a beginner's cards that are played without a thought. */
const BEGINNER_SLIPS = 0.25;

export function planFor({ rules }: Position, { strength }: Pick<Bot, 'strength'>, seed: Seed): SamplingPlan {
  const quick = { ...planOf(rules, { seed, quick: true }), dealsPerComparison: null };
  return strength === 'expert' ? quick : { ...quick, deals: REGULAR_DEALS, judges: 'cards-only' };
}

/** Any deal that fits will do, since the policy and the estimate look only at what the seat knows. */
export function anyDeal(situation: Situation, seed: Seed): Deals {
  const deals = new Deals(situation, planOf(situation.position.rules, { seed, quick: true, assume: 'open-cards' }));
  deals.next();
  return deals;
}

function botAnnouncement(position: Position, part: 'schlag' | 'trumpf', bot: Bot, seed: Seed): Schlag | Suit {
  const { rules, hand, schlag } = checkAnnouncing(position, part).position;
  const habits = habitsOf(rules);
  // Where the cards are shown together, the habit is the same under every Schlag.
  const named = isShownTogether(rules) ? habits.schlag.choices[0] : schlag;
  const habit = part === 'schlag' ? habits.schlag : named && habits.trumpf[named];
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
