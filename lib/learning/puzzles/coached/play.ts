import { botSchlag, type Advice } from '@/lib/coach';
import {
  SEATS,
  VORHAND,
  geberAt,
  isAnnouncer,
  isBlind,
  isShownTogether,
  judgeBy,
  legalCards,
  pick,
  possibleAnnouncements,
  rankingOf,
  schlagShownBy,
  seatOnTurn,
  stockSeenBy,
  viewOf,
  type Game,
  type Position,
  type Random,
  type Rules,
  type Score,
  type Seat,
} from '@/lib/engine';
import type { DeduceTask } from '@/lib/scenarios';
import { restsOn } from '@/lib/scenarios/rests-on';
import { calmScores } from '../scores';
import { PLAYER, botGame, playableDeal, sightedSeat } from './bot-game';
import { announcingDifficulty, cardDifficulty, winLeadOf } from './difficulty';
import { playedSensibly } from './own-moves';
import { scoreDrawer } from './score-drawing';
import { screen, solverAgrees } from './prescreen';
import { clearAdvice, onlyOneFits } from './verify';
import { answerOf, type Found, type Question, type Recipe, type Search, type Work } from './pausable';

type Part = DeduceTask['ask'];

const PARTS: readonly Part[] = ['schlag', 'trumpf'];

/** Near the target a small edge meets the bar, but a player could not be expected to see it. */
const clearCard = (advice: Advice): boolean => advice.win >= 0.4 && winLeadOf(advice) >= 0.1;
const clearAnnouncement = (advice: Advice): boolean => winLeadOf(advice) >= 0.05;

function* searchCard({ rules, random, suits, replaced }: Search): Work<Found> {
  const drawScore = scoreDrawer(rules, calmScores(rules), random);
  for (;;) {
    const reader = sightedSeat(rules, random);
    const states: Game[] = [];
    for (const game of botGame({ rules, score: drawScore(), reader, opponent: 'strong', bidders: [] }, random)) {
      yield 1;
      states.push(game);
      if (seatOnTurn(game.table) !== reader || legalCards(game).length < 2) continue;
      const position = viewOf(game, reader);
      const task = { kind: 'PlayACard', position, goal: 'best' } as const;
      if (restsOn(task, replaced)) continue;
      const question: Question = { position, about: 'card' };
      const rough = yield* screen(question, clearCard);
      if (!rough || !suits(cardDifficulty(position, rough))) continue;
      if (!(yield* solverAgrees(question, answerOf(rough)))) continue;
      if (!(yield* playedSensibly(states, reader))) break;
      const advice = yield* clearAdvice(question);
      if (!advice || !clearCard(advice)) continue;
      return { task, difficulty: cardDifficulty(position, advice) };
    }
  }
}

function announcingPosition(rules: Rules, score: Score, about: Part, random: Random): Position {
  const { hands, stock } = playableDeal(rules, random);
  function viewAt(seat: Seat): Position {
    const seen = stockSeenBy(rules, stock, seat);
    return { rules, score, history: [], seat, hand: hands[seat], ...(seen.length > 0 && { known: { stock: seen } }) };
  }
  const [vorhand, geber] = [viewAt(VORHAND), viewAt(geberAt(rules))];
  if (about === 'schlag') return vorhand;
  if (isShownTogether(rules)) return geber;
  const schlag = botSchlag(vorhand, PLAYER, 0);
  const shown = vorhand.hand.filter((card) => schlagShownBy(card) === schlag).slice(0, 1);
  return { ...geber, schlag, ...(isBlind(rules) && { known: { ...geber.known, [VORHAND]: shown } }) };
}

function* searchAnnouncement({ rules, random, wanted, suits }: Search): Work<Found> {
  const about = wanted as Part;
  const drawScore = scoreDrawer(rules, calmScores(rules), random);
  for (;;) {
    const position = announcingPosition(rules, drawScore(), about, random);
    const rough = yield* screen({ position, about }, clearAnnouncement);
    if (!rough || !suits(announcingDifficulty(position, about, rough))) continue;
    const advice = yield* clearAdvice({ position, about });
    if (!advice || !clearAnnouncement(advice)) continue;
    const difficulty = announcingDifficulty(position, about, advice);
    return { task: { kind: 'WhatToAnnounce', position, about }, difficulty };
  }
}

/** Harder with every trick to look through, and the more answers the most telling trick leaves open. */
function deducingDifficulty({ ranking, table: { finished } }: Game, ask: Part): number {
  const all = possibleAnnouncements(ranking.rules).map((announcement) => rankingOf(ranking.rules, announcement));
  const leftOpen = finished.map(
    (trick, index) =>
      new Set(all.filter((each) => judgeBy(each)(trick, index) === trick.winner).map((each) => each[ask])).size,
  );
  return 1250 + 110 * finished.length + 170 * Math.log2(Math.min(...leftOpen));
}

function* searchDeduction({ rules, random, wanted, suits }: Search): Work<Found> {
  const ask = wanted as Part;
  const drawScore = scoreDrawer(rules, calmScores(rules), random);
  const blindSeats = SEATS.filter((seat) => !isAnnouncer(seat));
  for (;;) {
    const reader = pick(blindSeats, random);
    for (const game of botGame({ rules, score: drawScore(), reader, opponent: 'strong', bidders: [] }, random)) {
      yield 2;
      if (game.table.finished.length === 0 || game.table.trick.cards.length > 0) continue;
      const task: DeduceTask = { kind: 'Deduce', position: viewOf(game, reader), ask };
      if (!onlyOneFits(task)) continue;
      const difficulty = deducingDifficulty(game, ask);
      if (suits(difficulty)) return { task, difficulty };
      break;
    }
  }
}

export const winningCard: Recipe = { wants: ['card'], search: searchCard };
export const announce: Recipe = { wants: PARTS, search: searchAnnouncement };
export const deduce: Recipe = { wants: PARTS, search: searchDeduction };
