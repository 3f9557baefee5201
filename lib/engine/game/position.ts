import { knowsAnnouncement, type Schlag } from '../tricks/announcement';
import { HAND_SIZE, deckOf, type Card, type Suit } from '../basics/cards';
import { deduceAnnouncements, tableFromWinners } from './deduce';
import { checkHandSize } from './game';
import { schleckersAt } from '../tricks/kritische';
import { replay } from './move';
import { cardsIn, type Move } from '../basics/notation';
import { rankingOf, type Ranking } from '../tricks/ranking';
import { RuleError, attempt, refuse } from '../basics/refusal';
import { checkCards, checkSeat, type Rules } from '../basics/rules';
import {
  SEATS,
  hasPartners,
  partnerOf,
  perSeat,
  playersAt,
  type PerSeat,
  type Score,
  type Seat,
} from '../basics/seats';
import { cardsSignalled, checkSigns, type Signs } from '../tricks/signs';
import { playedBy, type Table } from './table';
import { checkTalk, type Spoken } from './talk';

/** Unplayed cards whose place a seat knows. */
export type Known = Partial<Record<Seat | 'stock', readonly Card[]>>;

/** What one seat knows. Plain data: it serves scenarios, links, storage, the worker and the command line. */
export interface Position {
  rules: Rules;
  /** Left out for a blind partner, and before they are named. */
  schlag?: Schlag;
  trumpf?: Suit;
  seat: Seat;
  /** The cards still held. */
  hand: readonly Card[];
  history: readonly Move[];
  score: Score;
  /** What the partner signalled, taken as true. */
  signs?: Signs;
  known?: Known;
  /** The questions and answers that everyone has heard. */
  talk?: readonly Spoken[];
  /** How many Kritische another seat kept at the cut, where they are not shown. */
  kept?: Partial<Record<Seat, number>>;
  /** True after a Schlagwechsel. */
  swapped?: boolean;
  /** For a blind partner: the seat that took each finished trick. */
  winners?: readonly Seat[];
}

/** A position that passed `checkPosition`, with what follows from it. */
export interface Situation {
  position: Position;
  table: Table;
  /** The announced ranking, or for a blind partner every one that still fits. */
  rankings: Ranking[];
  /** The cards that each seat is known to hold now: the own hand, `known`, and signalled cards. */
  held: PerSeat<readonly Card[]>;
  /** The cards whose place the seat does not know. */
  unseen: Card[];
}

/** Refuses what a position says of an empty seat. */
export function checkSeating({ rules, seat, signs, known = {} }: Position): void {
  for (const each of SEATS) if (each === seat || known[each]?.length) checkSeat(rules, each);
  if (signs && !hasPartners(rules)) refuse({ code: 'no-partner' });
}

export function checkKnownFits({ rules, seat, known = {} }: Position, table: Table): void {
  const roomAt = (place: Seat | 'stock'): number => {
    if (place === 'stock') return rules.deck - HAND_SIZE * playersAt(rules);
    return place === seat ? 0 : HAND_SIZE - playedBy(table, place).length;
  };
  for (const place of [...SEATS, 'stock'] as const) {
    const [count, room] = [known[place]?.length ?? 0, roomAt(place)];
    if (count > room) refuse({ code: 'known-too-many', place: String(place), count, room });
  }
}

/** How many of the Kritische that a seat kept at the cut must still lie among its hidden cards. */
export const keptStillHidden = ({ rules, kept = {} }: Position, seat: Seat, placed: readonly Card[]): number =>
  Math.max(0, (kept[seat] ?? 0) - placed.filter((card) => rules.kritische.includes(card)).length);

/** `placed` gives each seat's cards that were played or are known. */
export function checkKept(position: Position, placed: (seat: Seat) => readonly Card[], unseen: readonly Card[]): void {
  const { rules, kept = {} } = position;
  let left = unseen.filter((card) => rules.kritische.includes(card)).length;
  for (const seat of SEATS) {
    const [count, hidden] = [kept[seat] ?? 0, keptStillHidden(position, seat, placed(seat))];
    left -= hidden;
    const turns = schleckersAt(rules).filter((each) => each === seat).length;
    if (count > turns || left < 0 || hidden > HAND_SIZE - placed(seat).length)
      refuse({ code: 'kept-impossible', seat, count });
  }
}

function publicFacts(position: Position, held: Situation['held']): Pick<Situation, 'table' | 'rankings'> {
  const { rules, schlag, trumpf, seat, score, history, winners } = position;
  if (!schlag || !trumpf) {
    if (schlag || trumpf || knowsAnnouncement(rules, seat)) refuse({ code: 'announcement-missing' });
    const watched = { rules, score, history, winners: winners ?? [] };
    return { table: tableFromWinners(watched), rankings: deduceAnnouncements(watched, held) };
  }
  const { ranking, table } = replay(rankingOf(rules, { schlag, trumpf }), score, history, held);
  if (winners && winners.join() !== table.finished.map((trick) => trick.winner).join())
    refuse({ code: 'winners-impossible' });
  return { table, rankings: [ranking] };
}

/** Keeps the rankings under which the signs can be true, and adds the signalled cards to the partner's. */
function withSigns(situation: Situation, signs: Signs, placed: readonly Card[]): Situation {
  const { position, table, held } = situation;
  const partner = partnerOf(position.seat);
  const [played, knownHeld] = [playedBy(table, partner), held[partner]];
  const elsewhere = placed.filter((card) => !played.includes(card) && !knownHeld.includes(card));
  const signalled = cardsSignalled(signs).filter((card) => !placed.includes(card));
  const allHeld = perSeat((seat) => (seat === partner ? [...knownHeld, ...signalled] : held[seat]));

  checkCards(position.rules, cardsSignalled(signs));
  const outcomes = situation.rankings.map((ranking) =>
    attempt(() => {
      checkSigns(ranking, signs, { played, knownHeld, elsewhere });
      return replay(ranking, position.score, position.history, allHeld).ranking;
    }),
  );
  const rankings = outcomes.filter((outcome): outcome is Ranking => !(outcome instanceof RuleError));
  if (rankings.length === 0) throw outcomes.length === 1 ? outcomes[0] : new RuleError({ code: 'signs-impossible' });
  return {
    ...situation,
    rankings,
    held: allHeld,
    unseen: situation.unseen.filter((card) => !signalled.includes(card)),
  };
}

/** The one gate for positions after the announcement: it refuses an impossible one with its cause. */
export function checkPosition(position: Position): Situation {
  const { rules, seat, hand, history, signs, known = {} } = position;
  checkSeating(position);
  const placed = [...hand, ...cardsIn(history), ...Object.values(known).flat()];
  checkCards(rules, placed);
  const held = perSeat((each) => (each === seat ? hand : (known[each] ?? [])));
  const { table, rankings } = publicFacts(position, held);
  checkHandSize(table, seat, hand);
  checkKnownFits(position, table);
  checkTalk(table, position.talk);
  const unseen = deckOf(rules.deck).filter((card) => !placed.includes(card));
  const situation = { position, table, rankings, held, unseen };
  const signed = signs ? withSigns(situation, signs, placed) : situation;
  if (position.kept) checkKept(position, (each) => [...playedBy(table, each), ...signed.held[each]], signed.unseen);
  return signed;
}
