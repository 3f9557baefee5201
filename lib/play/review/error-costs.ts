import CRC32 from 'crc-32';
import * as z from 'zod/mini';
import { BLUFFS_UNDER } from '@/lib/coach/bidding/styles';
import { cardsIn, makesOffer, playersAt } from '@/lib/engine';
import type { Theme } from '@/lib/learning/puzzles/puzzle';
import { isSecret } from '@/lib/play/practice/hidden-style';
import { isOver, type PartieRecord } from '@/lib/play/practice/record';
import { firstFormat } from '@/lib/storage/store';
import { timeSchema } from '@/lib/storage/time';
import type { Judged } from './decisions';
import { isError } from './skill-and-luck';

export const COST_AREAS = ['bidding', 'cards'] as const;
export type CostArea = (typeof COST_AREAS)[number];

/** The kinds of error at the table, each with the drill that works on it. */
export const HABITS = {
  'missed-raise': { area: 'bidding', drill: 'raise' },
  'early-raise': { area: 'bidding', drill: 'raise' },
  'wrong-raise': { area: 'bidding', drill: 'raise' },
  'wrong-bluff': { area: 'bidding', drill: 'bluff' },
  'wrong-hold': { area: 'bidding', drill: 'hold' },
  'wrong-go': { area: 'bidding', drill: 'hold' },
  lead: { area: 'cards', drill: 'winning-card' },
  follow: { area: 'cards', drill: 'winning-card' },
  announce: { area: 'cards', drill: 'announce' },
} as const satisfies Record<string, { area: CostArea; drill: Theme }>;
export type Habit = keyof typeof HABITS;

const errorSchema = z.object({
  habit: z.enum(Object.keys(HABITS) as Habit[]),
  /** In Partie chance. */
  cost: z.number().check(z.gte(0), z.lte(1)),
  moment: z.int().check(z.gte(0)),
});
const costsSchema = z.object({
  startedAt: timeSchema,
  /** Of its games, since one Partie can have gone on in two ways. */
  checksum: z.int(),
  /** Null for a game that the coach has not yet been through. */
  games: z.array(z.nullable(z.array(errorSchema))).check(z.minLength(1)),
});

export type TableError = z.infer<typeof errorSchema>;
export type PartieCosts = z.infer<typeof costsSchema>;

/** The player's errors in each finished Partie, the oldest first. They outlast the Partie's record. */
export const ERROR_COSTS = firstFormat('watten.error-costs', z.array(costsSchema), []);

function habitOf({ about, action, position, advice, option }: Judged): Habit {
  if (about === 'card') return cardsIn(position.history).length % playersAt(position.rules) === 0 ? 'lead' : 'follow';
  if (about !== 'stake') return 'announce';
  const { error = action === 'hold' ? 'wrong-hold' : makesOffer(action) ? 'wrong-raise' : 'wrong-go' } = option;
  return error === 'wrong-raise' && advice.win < BLUFFS_UNDER ? 'wrong-bluff' : error;
}

export const errorsAmong = (decisions: readonly Judged[]): TableError[] =>
  decisions.filter(isError).map((decision) => ({
    habit: habitOf(decision),
    cost: Number(decision.option.cost.toFixed(4)),
    moment: decision.moment,
  }));

/** The grades of a Partie against a hidden style are final only after the guess. */
export const isCounted = (record: PartieRecord): boolean => !isSecret(record) && isOver(record);

/** A Partie's entry before the coach has looked at it. */
export const blankCostsOf = ({ startedAt, games }: PartieRecord): PartieCosts => ({
  startedAt,
  checksum: CRC32.str(JSON.stringify(games.map(({ pack, steps }) => [pack, steps]))),
  games: games.map(() => null),
});

export const isSamePartie = (a: PartieCosts, b: PartieCosts): boolean =>
  a.startedAt === b.startedAt && a.checksum === b.checksum;

/** Adds the Partien and games that `own` lacks. */
export function mergeCosts(own: readonly PartieCosts[], other: readonly PartieCosts[]): PartieCosts[] {
  const merged = [...own];
  for (const entry of other) {
    const at = merged.findIndex((each) => isSamePartie(each, entry));
    if (at < 0) merged.push(entry);
    else
      merged[at] = {
        ...merged[at],
        games: merged[at].games.map((errors, game) => errors ?? entry.games[game] ?? null),
      };
  }
  return merged.sort((a, b) => a.startedAt - b.startedAt);
}

/** Files the errors of those of a Partie's games that `errorsIn` knows. */
export function withErrors(
  all: readonly PartieCosts[],
  record: PartieRecord,
  errorsIn: (game: number) => TableError[] | undefined,
): PartieCosts[] {
  return mergeCosts(all, [{ ...blankCostsOf(record), games: record.games.map((_, game) => errorsIn(game) ?? null) }]);
}
