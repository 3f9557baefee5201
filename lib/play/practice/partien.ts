import * as z from 'zod/mini';
import type { Format } from '@/lib/storage/store';
import { RECORD_VERSION, recordSchema, type PartieRecord } from './record';

/** Every Partie that has left the table, finished or not, the latest first. Replaying takes time, so loading checks their shape alone. */
export const PARTIEN: Format<PartieRecord[]> = {
  key: 'watten.partien',
  ...RECORD_VERSION,
  schema: z.array(recordSchema),
  empty: [],
};

const eventsOf = ({ games, hidden }: PartieRecord): string[] => [
  ...games.flatMap(({ pack, steps }) => [pack.join(), ...steps]),
  ...(hidden?.guess ? [hidden.guess] : []),
];

/** Whether `whole` is the same Partie as `part`, as far along or further. */
export function holds(whole: PartieRecord, part: PartieRecord): boolean {
  if (whole.startedAt !== part.startedAt) return false;
  const events = eventsOf(whole);
  return eventsOf(part).every((event, index) => event === events[index]);
}

/** A Partie replaces only its own earlier state. One that went on in two ways is kept twice. */
export const withPartie = (partien: PartieRecord[], record: PartieRecord): PartieRecord[] =>
  partien.some((each) => holds(each, record))
    ? partien
    : [record, ...withoutPartie(partien, record)].sort((a, b) => b.startedAt - a.startedAt);

export const withoutPartie = (partien: PartieRecord[], record: PartieRecord): PartieRecord[] =>
  partien.filter((each) => !holds(record, each));

/** A device's Partie at the table, and its list. */
export interface Played {
  practice: PartieRecord | null;
  partien: PartieRecord[];
}

/** The own Partie stays on the table, and the other device's joins the list unless it continues it or the table is free. */
export function mergePlayed(own: Played, other: Played): Played {
  const arriving = other.practice;
  const takesTable =
    arriving && (own.practice ? holds(arriving, own.practice) : !own.partien.some((each) => holds(each, arriving)));
  const practice = takesTable ? arriving : own.practice;
  const partien = [...other.partien, ...(arriving ? [arriving] : [])].reduce(withPartie, own.partien);
  return { practice, partien: practice ? withoutPartie(partien, practice) : partien };
}

export const allOf = ({ practice, partien }: Played): PartieRecord[] => (practice ? [practice, ...partien] : partien);

/** The other device's Partien that went on in another way here. */
export const divergedOf = (own: Played, other: Played): PartieRecord[] =>
  allOf(other).filter((record) => {
    const versions = allOf(own).filter(({ startedAt }) => startedAt === record.startedAt);
    return versions.length > 0 && !versions.some((each) => holds(each, record) || holds(record, each));
  });
