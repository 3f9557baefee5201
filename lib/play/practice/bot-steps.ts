import { botAnswer, botCall, botCard, botSchlag, botTrumpf, isWorthAsking, teamAnswer } from '@/lib/coach';
import type { Bot } from '@/lib/coach/types';
import {
  RuleError,
  SUITS,
  announcersChoose,
  attempt,
  callMove,
  pick,
  rankOf,
  rankingOf,
  schlagShownBy,
  seededRandom,
  signsFor,
  signsStep,
  suitOf,
  type Announcement,
  type CallMove,
  type Card,
  type OpeningStep,
  type Position,
  type Step,
} from '@/lib/engine';
import type { TableBots } from './record';
import type { BotTurn, Speaker } from './turns';

type OpeningTurn = Extract<BotTurn, { about: 'opening' }>;

const mostOfOne = (hand: readonly Card[], kindOf: (card: Card) => string): number =>
  Math.max(...hand.map((card) => hand.filter((other) => kindOf(other) === kindOf(card)).length));

/** What a card adds to a hand whose Schlag and Trumpf are settled. A hand that is worth no more than a Linke is poor. */
const WORTH = { kritisch: 3, guter: 3, rechte: 3, linke: 2, trumpf: 1, plain: 0 };

/** Requests go by a rule of thumb, since the coach has no model of a redeal or of the other's answer. */
function wants(request: OpeningTurn['request'], { rules, hand, seat, schlag, trumpf }: Position): boolean {
  if (schlag && trumpf) {
    const { role } = rankingOf(rules, { schlag, trumpf });
    return hand.reduce((sum, card) => sum + WORTH[role[card]], 0) <= WORTH.linke;
  }
  const [pair, suit] = [mostOfOne(hand, rankOf), mostOfOne(hand, suitOf)];
  if (request === 'schoenere') return pair < 2 && suit < 3 && !hand.some((card) => rules.kritische.includes(card));
  // The Vorhand would rather name a long suit, and the Geber a pair.
  return seat === 0 ? pair < 2 && suit >= 3 : pair >= 2 && suit < SUITS.length;
}

function naming({ view, steps }: OpeningTurn, part: keyof Announcement, bot: Bot, seed: string): OpeningStep {
  if (!announcersChoose(view.rules)) return steps[0];
  const choice = part === 'schlag' ? botSchlag(view, bot, seed) : botTrumpf(view, bot, seed);
  const card = view.hand.find((each) => (part === 'schlag' ? schlagShownBy(each) : suitOf(each)) === choice);
  return steps.find((step) => step === `${part}:${choice}` || step === `show:${card}`) ?? steps[0];
}

function openingStep(turn: OpeningTurn, bot: Bot, seed: string): OpeningStep {
  const { view, steps, request, stage } = turn;
  if (stage === 'cut') return pick(steps, seededRandom(seed));
  if (stage === 'keep') return 'keep';
  if (stage === 'answer') return wants(request, view) ? 'agree' : 'decline';
  const asked = (['schoenere', 'wechsel'] as const).find((each) => steps.includes(`ask:${each}`) && wants(each, view));
  if (asked) return `ask:${asked}`;
  return stage === 'schlag' || stage === 'trumpf' ? naming(turn, stage, bot, seed) : 'pass';
}

/** Signs that no deal fits were false, and the bot plays on without them. */
function doubtingSigns<Choice>(view: Position, decide: (view: Position) => Choice): Choice {
  const choice = view.signs ? attempt(() => decide(view)) : decide(view);
  return choice instanceof RuleError ? decide({ ...view, signs: undefined }) : choice;
}

function* callsOf(speakers: readonly Speaker[], bot: TableBots, seed: string): Generator<CallMove, void> {
  for (const { view, isPartner } of speakers) {
    const style = isPartner ? (bot.partner ?? 'strong') : bot.style;
    const call = doubtingSigns(view, (seen) => botCall(seen, { ...bot, style }, seed));
    if (call !== 'stay') yield callMove(view.seat, call);
  }
}

/** What the bots do, from the turn's views and nothing else. Null if they let the player go ahead. */
export function botStep(turn: BotTurn, bot: TableBots, seed: string): Step | null {
  if (turn.about === 'opening') return openingStep(turn, bot, seed);
  if (turn.about === 'word') return callsOf(turn.speakers, bot, seed).next().value ?? null;
  if (turn.about === 'question')
    return `${turn.view.seat}:says:${botAnswer(turn.view, turn.question, turn.isPartner ? null : bot.style, seed)}`;
  if (turn.about === 'offer' && turn.questions.includes('strength'))
    return `${turn.speakers[0].view.seat}:asks:strength`;
  if (turn.about === 'offer') return teamAnswer(callsOf(turn.speakers, bot, seed));
  const { rules, seat, hand, schlag, trumpf } = turn.view;
  if (turn.about === 'maschine') return `${seat}:maschine`;
  if (turn.about === 'signs' && schlag && trumpf)
    return signsStep(seat, signsFor(rankingOf(rules, { schlag, trumpf }), hand));
  const raise = turn.about === 'card' && callsOf(turn.speakers, bot, seed).next().value;
  if (raise) return raise;
  const card = doubtingSigns(turn.view, (seen) => botCard(seen, bot, seed));
  const question = turn.about === 'card' && turn.questions.find((each) => isWorthAsking(turn.view, each, card));
  return question ? `${seat}:asks:${question}` : card;
}
