import {
  announcementShownBy,
  announcersOf,
  knowsAnnouncement,
  type Announcement,
  type ShownCards,
} from '../tricks/announcement';
import { HAND_SIZE, deckOf, type Card } from '../basics/cards';
import { stockSeenBy, type Deal } from './deal';
import { replay, type Play } from './move';
import { cardsIn, type Move } from '../basics/notation';
import type { Known, Position } from './position';
import { rankingOf } from '../tricks/ranking';
import { refuse } from '../basics/refusal';
import { checkCards, type Rules } from '../basics/rules';
import {
  SEATS,
  isAnnouncer,
  partnerOf,
  perSeat,
  playersAt,
  type PerSeat,
  type Score,
  type Seat,
} from '../basics/seats';
import type { Signs } from '../tricks/signs';
import { playedBy, type Table } from './table';
import { TALK_QUESTIONS, whyMayNotAsk, type Spoken, type TalkAnswer, type Asked, type TalkQuestion } from './talk';

/** One deal, from the announcement to its end, with every card's place. Never hand it to a bot: use `viewOf`. */
export interface Game extends Play {
  stock: readonly Card[];
  /** The part of it that each seat has seen. */
  stockSeen: PerSeat<readonly Card[]>;
  swapped: boolean;
  shown: ShownCards | null;
  /** What each seat signalled to its partner. */
  signs: Partial<Record<Seat, Signs>>;
  talk?: readonly Spoken[];
}

export interface GameSetup {
  rules: Rules;
  /** The cards still held after `history`. */
  hands: Deal['hands'];
  /** As it lay after the deal, if the players are to have had their look at it. */
  stock?: Deal['stock'];
  /** Named aloud, or shown as two cards. */
  announced: Announcement | { shown: ShownCards };
  score?: Score;
  history?: readonly Move[];
  swapped?: boolean;
  signs?: Game['signs'];
}

export function checkHandSize(table: Table, seat: Seat, hand: readonly Card[]): void {
  const expected = seat < playersAt(table.stake.rules) ? HAND_SIZE - playedBy(table, seat).length : 0;
  if (hand.length !== expected) refuse({ code: 'hand-size', seat, count: hand.length, expected });
}

function checkShown({ table, hands }: Play, shown: ShownCards, swapped: boolean): void {
  for (const part of ['schlag', 'trumpf'] as const) {
    const [seat, card] = [announcersOf(swapped, table.stake.rules)[part], shown[part]];
    if (![...playedBy(table, seat), ...hands[seat]].includes(card)) refuse({ code: 'card-not-held', card, seat });
  }
}

export function startGame({
  rules,
  hands,
  stock,
  announced,
  score = [0, 0],
  history = [],
  swapped = false,
  signs = {},
}: GameSetup): Game {
  const dealt = [...hands.flat(), ...cardsIn(history)];
  checkCards(rules, dealt);
  const shown = 'shown' in announced ? announced.shown : null;
  const ranking = rankingOf(rules, 'shown' in announced ? announcementShownBy(announced.shown) : announced);
  const play = replay(ranking, score, history, hands);
  for (const seat of SEATS) checkHandSize(play.table, seat, hands[seat]);
  if (shown) checkShown(play, shown, swapped);
  const stockSeen = perSeat((seat) => (stock ? stockSeenBy(rules, stock, seat) : []));
  return {
    ...play,
    stock: deckOf(rules.deck).filter((card) => !dealt.includes(card)),
    stockSeen,
    swapped,
    shown,
    signs,
  };
}

function cardsKnownTo({ ranking, hands, shown }: Game, seat: Seat): (readonly Card[])[] {
  return SEATS.map((other) => {
    if (other === seat) return [];
    if (other === partnerOf(seat) && ranking.rules.deuten === 'one-look') return hands[other];
    if (!shown || !isAnnouncer(seat)) return [];
    return hands[other].filter((card) => card === shown.schlag || card === shown.trumpf);
  });
}

/** The questions that this seat may ask its partner now. Only the holder of the Rechte asks what leading it would cost. */
export const questionsFor = ({ ranking, table, hands, talk }: Game, seat: Seat): TalkQuestion[] =>
  TALK_QUESTIONS.filter(
    (question) =>
      !whyMayNotAsk(table, talk, { seat, question }) &&
      (question !== 'schadder' || hands[seat].some((card) => ranking.role[card] === 'rechte')),
  );

export const withAnswer = (game: Game, asked: Asked, answer: TalkAnswer): Game => ({
  ...game,
  talk: [...(game.talk ?? []), { ...asked, answer, after: game.table.history.length }],
});

/** What one seat knows, and nothing else. */
export function viewOf(game: Game, seat: Seat): Position {
  const { rules, schlag, trumpf } = game.ranking;
  const { stake, history, finished } = game.table;
  const position: Position = { rules, seat, hand: game.hands[seat], history, score: stake.score };
  if (knowsAnnouncement(rules, seat)) Object.assign(position, { schlag, trumpf });
  else position.winners = finished.map((trick) => trick.winner);

  const known = cardsKnownTo(game, seat).flatMap((cards, other) => (cards.length > 0 ? [[other, cards]] : []));
  if (known.length > 0) position.known = Object.fromEntries(known) as Known;
  if (game.stockSeen[seat].length > 0) position.known = { ...position.known, stock: game.stockSeen[seat] };
  const signs = game.signs[partnerOf(seat)];
  if (signs) position.signs = signs;
  if (game.talk) position.talk = game.talk;
  if (game.swapped) position.swapped = true;
  return position;
}
