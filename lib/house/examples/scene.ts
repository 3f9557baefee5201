import {
  RuleError,
  WELI,
  applyMove,
  attempt,
  cardsWithRole,
  dealFrom,
  legalCards,
  pick,
  rankOf,
  rankingOf,
  schlagInTrumpf,
  seatOnTurn,
  seededRandom,
  shuffled,
  startGame,
  type Announcement,
  type CallMove,
  type Card,
  type Game,
  type Position,
  type Ranking,
  type Role,
  type Rules,
  type Score,
  type Seat,
} from '@/lib/engine';
import type { Line } from '@/lib/language/speaker';

export type ScoreQuestion = 'who' | 'value' | 'bid';

/** The few kinds of task that an example can turn into. */
export type ExampleTask =
  | ({ kind: 'WhichCardWins'; rules: Rules; cards: readonly Card[]; leader: Seat; ask: 'card' } & Announcement)
  | { kind: 'PlayACard'; goal: 'legal'; position: Position }
  | { kind: 'MayYouRaise'; position: Position; call?: 'jump' | 'hold' }
  | { kind: 'WhatIsWritten'; rules: Rules; score: Score; calls: CallMove[] }
  | { kind: 'IsGespannt'; rules: Rules; score: Score; ask: ScoreQuestion };

/** A situation at one table, as the engine judges it. Its picture and its lines come from the same verdict. */
export interface Example {
  announcement?: Announcement;
  /** Cards that lie on the table. */
  table?: readonly Card[];
  winner?: Card;
  hand?: readonly Card[];
  legal?: readonly Card[];
  tafel?: { score: Score; target: number };
  lines: Line[];
  /** Questions that the engine answers with yes or no. */
  checks?: { question: Line; yes: boolean }[];
  /** The same point as a question for a guest. */
  task?: () => ExampleTask;
}

export interface Scene {
  /** The table that judges the situation. */
  rules: Rules;
  /** The situation is chosen from these alone, so that each table of a comparison is shown the same one. */
  tables: readonly Rules[];
  announcement: Announcement;
}

export type ExampleMaker = (scene: Scene) => Example;

const SCHLAG_CHOICES = ['O', '9', 'U', '8', '10', 'K', 'A', '7'] as const;
// Never Schell, where the Weli is a trump at every table.
const TRUMPF_CHOICES = ['L', 'E', 'H'] as const;

export const rankingAt = ({ rules, announcement }: Scene): Ranking => rankingOf(rules, announcement);

export const kritischeOf = (tables: readonly Rules[]): Card[] => [
  ...new Set(tables.flatMap(({ kritische }) => kritische)),
];

/** The cards that have this role at every table, strongest first. */
export function ordinary({ tables, announcement }: Omit<Scene, 'rules'>, role: Role): Card[] {
  const [first, ...others] = tables.map((rules) => cardsWithRole(rankingOf(rules, announcement), role));
  return first.filter((card) => card !== WELI && others.every((cards) => cards.includes(card)));
}

/** The card that is the Guter wherever there is one. */
export const aboveRechte = ({ tables, announcement }: Omit<Scene, 'rules'>): Card =>
  cardsWithRole(rankingOf({ ...tables[0], kritische: [], guter: true }, announcement), 'guter')[0];

/** With an announcement in which no Kritische takes a role away. Eight Kritische cannot spoil them all. */
export function sceneOf(rules: Rules, tables: readonly Rules[]): Scene {
  const kritische = kritischeOf(tables);
  const spoiled = (schlag: string): number => kritische.filter((card) => rankOf(card) === schlag).length;
  const announcements = SCHLAG_CHOICES.toSorted((a, b) => spoiled(a) - spoiled(b)).flatMap((schlag) =>
    TRUMPF_CHOICES.map((trumpf) => ({ schlag, trumpf })),
  );
  const isClear = (announcement: Announcement): boolean =>
    ![schlagInTrumpf(announcement), aboveRechte({ tables, announcement })].some((card) => kritische.includes(card)) &&
    ordinary({ tables, announcement }, 'trumpf').length > 1;
  return { rules, tables, announcement: announcements.find(isClear) ?? announcements[0] };
}

/** The first case that can arise at every table and comes out differently, else one that cannot arise at all of them. */
export function telling<Case>(scene: Scene, cases: readonly Case[], outcomeOf: (at: Scene, of: Case) => unknown): Case {
  const outcomes = cases.map((each) =>
    scene.tables.map((rules) => attempt(() => JSON.stringify(outcomeOf({ ...scene, rules }, each)))),
  );
  const arises = outcomes.map((found) => !found.some((outcome) => outcome instanceof RuleError));
  const differs = outcomes.findIndex((found, index) => arises[index] && new Set(found).size > 1);
  return cases[differs >= 0 ? differs : Math.max(0, arises.indexOf(false))];
}

/** A seeded game at 0:0 whose first cards are legal, and take the same tricks, at every table. */
export function gameAfter(scene: Scene, cards: number, fits: (game: Game) => boolean = () => true): Game {
  const random = seededRandom('example');
  // Only cards that rank alike everywhere, of which there are at least 22.
  const pack = (['linke', 'trumpf', 'plain'] as const).flatMap((role) => ordinary(scene, role));
  for (;;) {
    const { hands } = dealFrom(shuffled(pack, random));
    let games = scene.tables.map((rules) => startGame({ rules, hands, announced: scene.announcement }));
    for (let played = 0; ; played++) {
      const legal = legalCards(games[0]).filter((card) => games.every((game) => legalCards(game).includes(card)));
      if (legal.length === 0) break;
      if (played === cards && games.every(fits)) return games[scene.tables.indexOf(scene.rules)];
      const card = pick(legal, random);
      games = games.map((game) => applyMove(game, card));
    }
  }
}

/** Asks the seat on turn unless told otherwise. It names the announcement even to a blind partner: the rule is the point. */
export function raiseTask(
  { ranking, table, hands }: Game,
  seat = seatOnTurn(table),
  call?: 'jump' | 'hold',
): ExampleTask {
  const { rules, schlag, trumpf } = ranking;
  const position = { rules, schlag, trumpf, seat, hand: hands[seat], history: table.history, score: table.stake.score };
  return { kind: 'MayYouRaise', position, ...(call && { call }) };
}
