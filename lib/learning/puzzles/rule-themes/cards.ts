import {
  WELI,
  beats,
  compareCards,
  hasPartners,
  heightOf,
  judgeTrick,
  pick,
  rankOf,
  seatsAt,
  strongestFirst,
  suitOf,
  type Card,
  type CardReason,
  type Comparison,
  type Random,
  type Ranking,
  type Rules,
} from '@/lib/engine';
import type { CardsOnTable, TaskOf } from '@/lib/scenarios';
import { casualDeal, casualGame } from '../casual-game';
import type { Draft } from '../draft';

const onTable = ({ rules, schlag, trumpf }: Ranking, cards: readonly Card[]): CardsOnTable => ({
  rules,
  schlag,
  trumpf,
  cards,
});

const REASON_LOAD: Partial<Record<CardReason, number>> = {
  'higher-in-suit': 0,
  'trumpf-beats-plain': 50,
  'higher-trumpf': 100,
  'kritisch-beats-plain': 150,
  'suit-not-led': 200,
  'linke-beats-trumpf': 300,
  'rechte-beats-linke': 350,
  'kritisch-beats-rechte': 400,
  'higher-kritische': 400,
  'first-linke': 450,
  'guter-beats-linke': 450,
  'guter-beats-rechte': 500,
};
const USUAL_LOAD = 200;

/** How much there is to know, and more where the card that looks higher loses. */
function loadOf({ winner, loser, reason }: Comparison): number {
  const looksWrong = heightOf(winner) < heightOf(loser);
  return (REASON_LOAD[reason] ?? USUAL_LOAD) + (looksWrong ? 120 : 0) + ([winner, loser].includes(WELI) ? 80 : 0);
}

/** Cards that carry the Schlag or the trump suit on their face and have another role. */
const isDisguised = ({ role, schlag, trumpf }: Ranking, card: Card): boolean =>
  (suitOf(card) === trumpf) !== (role[card] === 'trumpf' || role[card] === 'rechte') ||
  (rankOf(card) === schlag && role[card] === 'kritisch');

const ROLE_DIFFICULTY = { rechte: 1100, kritisch: 1150, linke: 1250, trumpf: 1300, guter: 1400 };

export function nameCard(rules: Rules, random: Random): Draft[] {
  const { ranking, hands } = casualDeal(rules, random);
  const cards = pick(hands, random);
  const card = pick(cards, random);
  const draft = (find: TaskOf<'FindCard'>['find'], point: string, difficulty: number, plain = false): Draft => ({
    task: { kind: 'FindCard', ...onTable(ranking, cards), find, ...(plain && { plain }) },
    point,
    difficulty,
  });
  const lookalikes = cards.filter((other) => suitOf(other) === suitOf(card) || rankOf(other) === rankOf(card));
  const isCourt = ['U', 'O', 'K'].includes(rankOf(card));
  const drafts = [
    draft(card, 'card', 750 + 50 * lookalikes.length + (isCourt ? 100 : 0), true),
    random() < 0.5 ? draft(suitOf(card), 'mark', 750, true) : draft(rankOf(card), 'mark', isCourt ? 900 : 800, true),
  ];
  const role = ranking.role[card];
  // In everyday speech every top card is a trump, so that question is put only to a hand without any.
  const isFair = role !== 'trumpf' || cards.every((each) => ['trumpf', 'plain'].includes(ranking.role[each]));
  if (role === 'plain' || !isFair) return drafts;
  const lures = cards.filter((each) => ranking.role[each] !== role && ranking.role[each] !== 'plain').length;
  const disguised = cards.filter((each) => isDisguised(ranking, each)).length;
  return [...drafts, draft(role, role, ROLE_DIFFICULTY[role] + 60 * lures + 50 * disguised)];
}

export function trick(rules: Rules, random: Random): Draft[] {
  const { ranking, table } = casualGame(rules, random).at(-1) ?? casualDeal(rules, random);
  return table.finished.map(({ cards }) => {
    const { reason, comparisons } = judgeTrick(ranking, cards);
    const ask = random() < 0.25 && hasPartners(rules) ? 'team' : 'card';
    const contenders = cards.filter((card) => ranking.role[card] !== 'plain').length;
    return {
      task: { kind: 'WhichCardWins', ...onTable(ranking, cards), leader: pick(seatsAt(rules), random), ask },
      point: reason,
      difficulty: 950 + loadOf(comparisons[0]) + 50 * contenders + (ask === 'team' ? 50 : 0),
    };
  });
}

export function order(rules: Rules, random: Random): Draft[] {
  const { ranking, hands } = casualDeal(rules, random);
  return hands.flatMap((hand): Draft[] => {
    // Of two cards that cannot beat each other one is left out, so that there is one right order.
    const cards = hand.filter((card, index) =>
      hand.slice(0, index).every((other) => beats(ranking, card, other) || beats(ranking, other, card)),
    );
    const sorted = strongestFirst(ranking, cards);
    if (cards.length < 3 || sorted.join() === cards.join()) return [];
    const steps = sorted.slice(1).map((card, index) => compareCards(ranking, sorted[index], card));
    const loads = steps.map(loadOf);
    const hardest = Math.max(...loads);
    return [
      {
        task: { kind: 'RankCards', ...onTable(ranking, cards) },
        point: steps[loads.indexOf(hardest)].reason,
        difficulty: 950 + hardest / 2 + loads.reduce((sum, load) => sum + load) / 2,
      },
    ];
  });
}
