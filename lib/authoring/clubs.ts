import { existsSync } from 'node:fs';
import { readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ContentError } from './content-error';
import { english } from '@/lib/language/english';
import { problemLines, readHouseFile } from '@/lib/house/file';
import type { RuleSet } from '@/lib/house/rule-set';

export interface Club {
  /** The file's name without its ending, and the last part of the club's address. */
  id: string;
  set: RuleSet;
}

const CLUB_FILE = /^([a-z0-9]+(?:-[a-z0-9]+)*)\.(?:ya?ml|json)$/i;
const isBystander = (name: string): boolean => name.startsWith('.') || /^readme(\.|$)/i.test(name);

async function readClub(folder: string, name: string): Promise<Club> {
  const file = join(folder, name);
  const id = CLUB_FILE.exec(name)?.[1].toLowerCase();
  if (!id) {
    const cause = 'the name becomes an address, so it needs a to z, digits and hyphens, then .yaml, .yml or .json';
    throw new ContentError({ file, line: 1 }, cause);
  }
  const read = readHouseFile(await readFile(file));
  if ('set' in read) return { id, set: read.set };
  const causes = read.problems.map((problem) => english.say(problemLines(problem)));
  throw new ContentError({ file, line: read.problems[0].line ?? 1 }, causes.join('\n'));
}

/** The clubs with a fixed address, for the build. A missing or empty folder holds none. */
export async function loadClubs(folder = 'content/clubs'): Promise<Club[]> {
  const names = existsSync(folder) ? await readdir(folder) : [];
  const clubs: Club[] = [];
  for (const name of names.filter((each) => !isBystander(each)).toSorted()) {
    const club = await readClub(folder, name);
    if (clubs.some(({ id }) => id === club.id))
      throw new ContentError(
        { file: join(folder, name), line: 1 },
        `another file already has the address "${club.id}"`,
      );
    clubs.push(club);
  }
  return clubs;
}
