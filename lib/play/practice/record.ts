import * as z from 'zod/mini';
import { OPPONENTS, STRENGTHS } from '@/lib/coach/types';
import {
  RuleError,
  attempt,
  deckOf,
  geberAt,
  replayRound,
  resultOf,
  scoreForGame,
  seatOfChair,
  shuffled,
  startPartie,
  writeGame,
  type Chair,
  type Partie,
  type Random,
  type Round,
  type Rules,
  type Seat,
  type Step,
} from '@/lib/engine';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { cardsSchema, seatSchema } from '@/lib/storage/position-schema';
import { unchanged, type Format, type Versioned } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';

export const PLAYER = 0 satisfies Chair;

/** The player answers the raises, so a stubborn partner would be no different from a solid one. */
export const PARTNER_STYLES = ['strong', 'solid', 'timid', 'bluffer'] as const;

export const recordSchema = z.object({
  startedAt: timeSchema,
  rules: rulesSchema,
  bot: z.object({ strength: z.enum(STRENGTHS), style: z.enum(OPPONENTS), partner: z.optional(z.enum(PARTNER_STYLES)) }),
  /** Present if the opponents' style was drawn in secret. */
  hidden: z.optional(z.object({ guess: z.optional(z.enum(OPPONENTS)) })),
  firstDealer: seatSchema,
  /** Each pack as it was shuffled, so that a game does not depend on how random numbers are made. */
  games: z
    .array(z.object({ pack: cardsSchema, steps: z.array(z.string()).check(z.maxLength(200)) }))
    .check(z.minLength(1), z.maxLength(100)),
});

/** A Partie against bots, as what happened and nothing else. The player sits on chair 0. */
export type PartieRecord = z.infer<typeof recordSchema>;

export type TableBots = PartieRecord['bot'];

/** Of every store and link that holds a record. Version 2 added `partner` and `hidden`. */
export const RECORD_VERSION = { version: 2, migrations: { 1: unchanged } };

/** One game of a record, as far as it has gone. */
export interface GameInPartie {
  /** Before this game. */
  partie: Partie;
  /** The player's. */
  seat: Seat;
  round: Round;
}

/** Throws the engine's refusal if the record breaks a rule. */
export function gamesOf({ rules, firstDealer, games }: PartieRecord): GameInPartie[] {
  const played: GameInPartie[] = [];
  for (const { pack, steps } of games) {
    const previous = played.at(-1);
    if (previous && !resultOf(previous.round)) throw new RuleError({ code: 'game-not-over' });
    const partie = previous ? partieAfter(previous) : startPartie(rules, firstDealer);
    if (partie.winner !== null) throw new RuleError({ code: 'partie-over' });
    played.push({
      partie,
      seat: seatOfChair(partie, PLAYER),
      round: replayRound(rules, scoreForGame(partie), pack, steps),
    });
  }
  return played;
}

export const currentGameOf = (record: PartieRecord): GameInPartie => gamesOf(record)[record.games.length - 1];

export function partieAfter({ partie, round }: GameInPartie): Partie {
  const result = resultOf(round);
  return result ? writeGame(partie, result) : partie;
}

/** False also for a record that breaks a rule. */
export function isOver(record: PartieRecord): boolean {
  const partie = attempt(() => partieAfter(currentGameOf(record)));
  return !(partie instanceof RuleError) && partie.winner !== null;
}

const freshGame = (rules: Rules, random: Random): PartieRecord['games'][number] => ({
  pack: shuffled(deckOf(rules.deck), random),
  steps: [],
});

/** The player is the first Vorhand. */
export const newRecord = (rules: Rules, bot: TableBots, now: number, random: Random): PartieRecord => ({
  startedAt: now,
  rules,
  bot,
  firstDealer: geberAt(rules),
  games: [freshGame(rules, random)],
});

export const withNextGame = (record: PartieRecord, random: Random): PartieRecord => ({
  ...record,
  games: [...record.games, freshGame(record.rules, random)],
});

export function withStep(record: PartieRecord, step: Step): PartieRecord {
  const last = record.games.length - 1;
  return {
    ...record,
    games: record.games.with(last, { ...record.games[last], steps: [...record.games[last].steps, step] }),
  };
}

/** Its shape alone; `gamesOf` says whether it keeps the rules. */
export const PARTIE_LINK: Versioned<PartieRecord> = { ...RECORD_VERSION, schema: recordSchema };

const playable = recordSchema.check(z.refine((record) => !(attempt(() => gamesOf(record)) instanceof RuleError)));

export const PRACTICE: Format<PartieRecord | null> = {
  key: 'watten.practice',
  ...RECORD_VERSION,
  schema: z.nullable(playable),
  empty: null,
};
