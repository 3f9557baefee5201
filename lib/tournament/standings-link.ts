import * as z from 'zod/mini';
import { TIE_BREAKS } from '@/lib/house/tournament-mode';
import { MAX_UNPACKED_BYTES, readLink, writeLink, type LinkFault, type LinkFormat } from '@/lib/storage/link';
import { timeSchema } from '@/lib/storage/time';
import type { Published, Row } from './standings';
import { LIMITS, nameSchema, numberSchema } from './tournament';

const count = z.int().check(z.gte(0));
const decider = z.enum([...TIE_BREAKS, 'group', 'average', 'playoff', 'lot', 'finals', 'shared']);

// A row is a bare list, so that more of them fit a QR code.
const rowSchema = z.tuple([
  count,
  numberSchema,
  nameSchema,
  nameSchema,
  z.tuple([count, count, count, count]),
  z.nullable(decider),
  z.literal([0, 1]),
]);

const linkSchema = z.object({
  name: nameSchema,
  startedAt: timeSchema,
  isFinal: z.boolean(),
  /** Not all rows had room. */
  isShortened: z.boolean(),
  countsWins: z.boolean(),
  figures: z.array(z.enum(['score', ...TIE_BREAKS])).check(z.maxLength(TIE_BREAKS.length + 1)),
  listings: z.array(z.object({ group: z.nullable(count), rows: z.array(rowSchema) })),
});

type Linked = z.infer<typeof linkSchema>;

const STANDINGS_LINK: LinkFormat<Linked> = {
  version: 1,
  schema: linkSchema,
  isTooLarge: ({ listings }) => listings.flatMap(({ rows }) => [null, ...rows]).length > 3 * LIMITS.pairs,
};

const packed = ({ place, number, players, tally, decider: by, hasLeft }: Row): z.infer<typeof rowSchema> => [
  place,
  number,
  ...players,
  [tally.score, tally.wins, tally.made, tally.conceded],
  by ?? null,
  hasLeft ? 1 : 0,
];

/** The fullest link of at most `room` signs, and how many rows of each list it holds if not all. Null if none fits. */
export function standingsLink(published: Published, room = Infinity): { fragment: string; top: number | null } | null {
  const { listings } = published;
  const shortable = listings[0]?.group === null ? listings.slice(0, 1) : listings;
  function linkOf(top: number | null): { fragment: string; top: number | null } | null {
    const kept = (top === null ? listings : shortable).map(({ group, rows }) => ({
      group,
      rows: rows.slice(0, top ?? undefined).map(packed),
    }));
    const data = { ...published, isShortened: top !== null, listings: kept };
    if (new TextEncoder().encode(JSON.stringify(data)).length > MAX_UNPACKED_BYTES) return null;
    const fragment = writeLink(STANDINGS_LINK, data);
    return fragment.length <= room ? { fragment, top } : null;
  }

  const whole = linkOf(null);
  if (whole) return whole;
  let [fitting, tooMany] = [0, Math.max(...shortable.map(({ rows }) => rows.length)) + 1];
  while (tooMany - fitting > 1) {
    const top = Math.floor((fitting + tooMany) / 2);
    if (linkOf(top)) fitting = top;
    else tooMany = top;
  }
  return fitting > 0 ? linkOf(fitting) : null;
}

export function readStandingsLink(
  fragment: string,
): { data: Published & { isShortened: boolean } } | { fault: LinkFault } {
  const read = readLink(STANDINGS_LINK, fragment);
  if ('fault' in read) return read;
  const listings = read.data.listings.map(({ group, rows }) => ({
    group,
    rows: rows.map(([place, number, first, second, [score, wins, made, conceded], by, left]): Row => {
      const tally = { score, wins, made, conceded };
      return { place, number, players: [first, second], tally, decider: by ?? undefined, hasLeft: left === 1 };
    }),
  }));
  return { data: { ...read.data, listings } };
}
