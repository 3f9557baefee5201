import * as z from 'zod/mini';
import { modeSchema } from '@/lib/house/tournament-mode';
import { rulesSchema } from '@/lib/storage/rules-schema';
import { same } from '@/lib/storage/same';
import { timeSchema } from '@/lib/storage/time';
import {
  LIMITS,
  isPresent,
  nameSchema,
  numberSchema,
  pairSchema,
  playoffSchema,
  resultSchema,
  roundSchema,
  seatedIn,
  tableSchema,
  wasDrawn,
  type Entrant,
  type Pair,
  type Round,
  type Tournament,
} from './tournament';

const index = z.int().check(z.gte(0));
const pairs = z.array(pairSchema);

/** A draw is recorded with its outcome, so that no later release can draw it differently. */
export const eventSchema = z.discriminatedUnion('did', [
  z.object({ did: z.literal('name'), name: nameSchema }),
  z.object({ did: z.literal('day'), heldAt: timeSchema }),
  z.object({ did: z.literal('rules'), rules: rulesSchema }),
  z.object({ did: z.literal('mode'), mode: modeSchema }),
  z.object({ did: z.literal('enter'), pairs, singles: z.array(nameSchema) }),
  z.object({ did: z.literal('partners'), pairs }),
  z.object({ did: z.literal('drop-single'), name: nameSchema }),
  z.object({ did: z.literal('rename'), pair: pairSchema }),
  z.object({ did: z.enum(['remove', 'withdraw', 'return']), number: numberSchema }),
  z.object({ did: z.literal('draw'), round: roundSchema }),
  z.object({ did: z.literal('seat'), tables: z.array(tableSchema), byes: z.array(numberSchema) }),
  z.object({ did: z.literal('take-back') }),
  z.object({ did: z.literal('swap'), round: index, pairs: z.tuple([numberSchema, numberSchema]) }),
  z.object({ did: z.literal('result'), round: index, table: index, result: z.nullable(resultSchema) }),
  z.object({ did: z.literal('playoff'), playoff: playoffSchema }),
]);

/** One thing that the organiser did. */
export type DeskEvent = z.infer<typeof eventSchema>;

function insist(holds: unknown): asserts holds {
  if (!holds) throw new Error('The event does not fit the tournament');
}

const areDistinct = (numbers: number[]): boolean => new Set(numbers).size === numbers.length;

function joined(present: readonly Pair[], fresh: Entrant[]): Pair[] {
  const all = [...present, ...fresh].sort((a, b) => a.number - b.number);
  insist(all.length <= LIMITS.pairs && all.every(({ number }, at) => number !== all[at - 1]?.number));
  return all;
}

function checked(round: Round, { pairs: field }: Tournament): Round {
  const known = new Set(field.map(({ number }) => number));
  insist([...seatedIn(round), ...(round.groups?.flat() ?? [])].every((number) => known.has(number)));
  insist(areDistinct([...round.tables.flatMap((table) => table.pairs), ...round.byes]));
  insist(!round.bracket || (round.bracket.length > 1 && Number.isInteger(Math.log2(round.bracket.length))));
  return round;
}

/** A pair that has gone home and gives up its table gets no bye for it. */
function swapped(round: Round, [a, b]: [number, number], field: readonly Pair[]): Round {
  const gone = field.filter((pair) => !isPresent(pair) && !round.byes.includes(pair.number));
  const swap = (number: number): number => (number === a ? b : number === b ? a : number);
  return {
    ...round,
    tables: round.tables.map((table) => ({ ...table, pairs: [swap(table.pairs[0]), swap(table.pairs[1])] })),
    byes: round.byes.map(swap).filter((bye) => !gone.some(({ number }) => number === bye)),
    groups: round.groups?.map((group) => group.map(swap)),
    bracket: round.bracket?.map((slot) => slot && swap(slot)),
    changedByHand: true,
  };
}

function changesBy(event: DeskEvent, tournament: Tournament): Partial<Tournament> {
  const { pairs: field, singles, rounds } = tournament;
  const withPair = (number: number, change: (pair: Pair) => Pair): Partial<Tournament> => ({
    pairs: field.map((pair) => (pair.number === number ? change(pair) : pair)),
  });
  function withRound(at: number, change: (round: Round) => Round): Partial<Tournament> {
    insist(rounds[at]);
    return { rounds: rounds.with(at, change(rounds[at])) };
  }

  switch (event.did) {
    case 'name':
      return { name: event.name };
    case 'day':
      return { heldAt: event.heldAt };
    case 'rules':
      return { rules: event.rules };
    case 'mode':
      return { mode: event.mode };
    case 'enter':
      return { pairs: joined(field, event.pairs), singles: [...singles, ...event.singles] };
    case 'partners': {
      const taken = new Set(event.pairs.flatMap(({ players }) => players));
      return { pairs: joined(field, event.pairs), singles: singles.filter((name) => !taken.has(name)) };
    }
    case 'drop-single':
      return { singles: singles.filter((name) => name !== event.name) };
    case 'rename':
      return withPair(event.pair.number, ({ leftAfter }) => ({ ...event.pair, leftAfter }));
    case 'remove':
      insist(!wasDrawn(tournament, event.number));
      return { pairs: field.filter(({ number }) => number !== event.number) };
    case 'withdraw':
    case 'return':
      return withPair(event.number, (pair) => ({
        ...pair,
        leftAfter: event.did === 'withdraw' ? rounds.length : undefined,
      }));
    case 'draw':
      return { rounds: [...rounds, checked(event.round, tournament)] };
    case 'seat':
      return withRound(rounds.length - 1, (round) =>
        checked({ ...round, tables: [...round.tables, ...event.tables], byes: event.byes }, tournament),
      );
    case 'take-back':
      return {
        rounds: rounds.slice(0, -1),
        pairs: field.map((pair) =>
          pair.leftAfter === rounds.length ? { ...pair, leftAfter: rounds.length - 1 } : pair,
        ),
      };
    case 'swap':
      return withRound(event.round, (round) => checked(swapped(round, event.pairs, field), tournament));
    case 'result':
      return withRound(event.round, (round) => {
        const table = round.tables[event.table];
        insist(table);
        return { ...round, tables: round.tables.with(event.table, { ...table, result: event.result ?? undefined }) };
      });
    case 'playoff': {
      const others = tournament.playoffs.filter(({ among }) => !same(among, event.playoff.among));
      return { playoffs: [...others, event.playoff] };
    }
  }
}

/**
 * Throws only where the tournament would no longer hold together. Whether an event makes sense is asked once, when it
 * is made, so that a stricter release still opens every stored evening.
 */
export const applyEvent = (tournament: Tournament, event: DeskEvent): Tournament => ({
  ...tournament,
  ...changesBy(event, tournament),
});
