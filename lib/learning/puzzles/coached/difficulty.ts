import { partnerRoles, thumbCall } from '@/lib/coach/thumb/thumb-call';
import { isBold, type Advice } from '@/lib/coach/types';
import {
  HAND_SIZE,
  checkPosition,
  cheapestWinners,
  otherTeam,
  partnerOf,
  playedBy,
  schlagShownBy,
  strongestFirst,
  suitOf,
  teamOf,
  winnerOf,
  type Card,
  type Position,
  type Role,
  type Situation,
} from '@/lib/engine';
import { answerOf, leadOf } from './pausable';

const EASIEST = 900;
const HARDEST = 2300;

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
const onScale = (difficulty: number): number => clamp(difficulty, EASIEST, HARDEST);

/** What a card adds to the impression of a hand, against an average card. */
const SHINE: Record<Role, number> = {
  kritisch: 0.2,
  guter: 0.2,
  rechte: 0.18,
  linke: 0.12,
  trumpf: 0.04,
  plain: -0.06,
};
const TRICK_SHINE = 0.17;

/** The roles of the partner's cards, the plain ones too, if a look or signs have shown them. */
function partnerHand(situation: Situation): Role[] {
  const known = partnerRoles(situation);
  const count = HAND_SIZE - playedBy(situation.table, partnerOf(situation.position.seat)).length;
  return known ? Array.from({ length: count }, (_, index) => known[index] ?? 'plain') : [];
}

/** The winning chance as it strikes someone who counts only the team's known top cards and the tricks. */
function firstImpression(position: Position): number {
  const situation = checkPosition(position);
  const { table, rankings } = situation;
  const team = teamOf(position.seat);
  const roles = [...position.hand.map((card) => rankings[0].role[card]), ...partnerHand(situation)];
  const cards = roles.reduce((sum, role) => sum + SHINE[role], 0);
  return clamp(0.45 + cards + TRICK_SHINE * (table.won[team] - table.won[otherTeam(team)]), 0, 1);
}

/** The chances from which people tend to raise and hold. */
const BOLD_FROM = { raise: 0.6, answer: 0.3 };

/** The best hands tempt most, but that they wait is soon learnt. */
const WAITING_LURE = 0.05;

/** The difficulty for someone who has never heard of the Faustregeln, and whether they give the wrong answer. */
export type Rating = [plain: number, isException: boolean];

/** Whether the Faustregeln miss the one answer of a bidding puzzle. */
export function breaksThumb(position: Position, advice: Advice): boolean {
  const call = thumbCall(position);
  return call !== null && call.action !== answerOf(advice);
}

/** Harder the more the hand and the plain winning chance point the other way, and the less the error costs. */
export function biddingRating(position: Position, advice: Advice): Rating {
  const seeming = (2 * advice.win + firstImpression(position)) / 3;
  const boldness = seeming - BOLD_FROM[advice.stake?.kind ?? 'raise'];
  const lure = isBold(answerOf(advice)) ? -boldness : Math.min(boldness, advice.stake?.waits ? WAITING_LURE : 1);
  const plain = onScale(1700 + 1300 * lure - 70 * Math.log2(leadOf(advice) / 0.02));
  return [plain, breaksThumb(position, advice)];
}

/** Two decisions must be right, and the harder one counts most. */
export function twoScoresRating(each: readonly Rating[]): Rating {
  const plains = each.map(([plain]) => plain);
  const plain = onScale(0.7 * Math.max(...plains) + 0.3 * Math.min(...plains) + 100);
  return [plain, each.some(([, isException]) => isException)];
}

export const EASIEST_EXCEPTION = 1800;

/** Exceptions to the Faustregeln keep their order, and fill the top of the scale. */
export const difficultyOf = (plain: number, isException = false): number =>
  isException ? EASIEST_EXCEPTION + ((plain - EASIEST) * (HARDEST - EASIEST_EXCEPTION)) / (HARDEST - EASIEST) : plain;

export const biddingDifficulty = (position: Position, advice: Advice): number =>
  difficultyOf(...biddingRating(position, advice));

/** In the chance to take three tricks, over the second-best choice. */
export const winLeadOf = ({ options: [first, second] }: Advice): number => (first.win ?? 0) - (second?.win ?? 0);

const narrowness = (advice: Advice): number => -Math.log2(Math.max(winLeadOf(advice), 0.01) / 0.15);

/** Leads the strongest, leaves a trick to the partner, else wins as cheaply as possible or throws the weakest. */
function reflexCard(position: Position, legal: readonly Card[]): Card {
  const { table, rankings } = checkPosition(position);
  const [ranking] = rankings;
  const cards = strongestFirst(ranking, legal);
  const trick = table.trick.cards;
  if (trick.length === 0) return cards[0];
  const partnerHolds = winnerOf(ranking, trick) === trick.length - 2;
  return (partnerHolds ? undefined : cheapestWinners(ranking, trick, cards)[0]) ?? cards[cards.length - 1];
}

export function cardDifficulty(position: Position, advice: Advice): number {
  const legal = advice.options.map(({ action }) => action as Card);
  const againstReflex = reflexCard(position, legal) !== answerOf(advice);
  return onScale(1200 + (againstReflex ? 350 : 0) + 60 * (legal.length - 2) + 130 * narrowness(advice));
}

/** Harder where the most frequent rank or the longest suit is not the answer, or not the only one. */
export function announcingDifficulty({ hand }: Position, about: 'schlag' | 'trumpf', advice: Advice): number {
  const countOf = (choice: string): number =>
    hand.filter((card) => (about === 'schlag' ? schlagShownBy(card) : suitOf(card)) === choice).length;
  const [best, ...others] = advice.options.map(({ action }) => countOf(action));
  const rivalry = clamp(Math.max(...others) - best, -2, 1);
  return onScale(1450 + 230 * rivalry + 100 * narrowness(advice));
}
