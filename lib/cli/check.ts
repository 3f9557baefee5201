import { closeSync, openSync, readSync } from 'node:fs';
import { resolve } from 'node:path';
import { DEFAULT_PENALTY } from '@/lib/engine';
import { MAX_FILE_BYTES, houseObjectOf, problemLines, readHouseFile } from '@/lib/house/file';
import type { RuleSet } from '@/lib/house/rule-set';
import { unplayedNotes } from '@/lib/house/unplayed';
import { FALLBACK_LOCALE, createSpeaker, isLocale, type Speaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { CliError } from './cli-error';

/** `npm run` moves to the package's folder and leaves the user's in INIT_CWD. */
export const userPath = (name: string): string =>
  resolve((process.env.npm_lifecycle_event === 'watten' && process.env.INIT_CWD) || process.cwd(), name);

export function userSpeaker({ LC_ALL, LC_MESSAGES, LANG, LANGUAGE } = process.env): Speaker {
  const [wanted] = (LANGUAGE || LC_ALL || LC_MESSAGES || LANG || '').toLowerCase().split(/[^a-z]/);
  const locale = isLocale(wanted) ? wanted : FALLBACK_LOCALE;
  return createSpeaker(locale, messagesFor(locale));
}

/** Stops one byte past the limit, which is enough for the reader to refuse a file of any size, or an endless pipe. */
function startOf(path: string): Uint8Array {
  const buffer = new Uint8Array(MAX_FILE_BYTES + 1);
  const file = openSync(path, 'r');
  try {
    let length = 0;
    for (let got = 1; got > 0; length += got) got = readSync(file, buffer, length, buffer.length - length, null);
    return buffer.subarray(0, length);
  } finally {
    closeSync(file);
  }
}

function bytesOf(name: string, { t }: Speaker): Uint8Array {
  try {
    return startOf(userPath(name));
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    const cause = code === 'ENOENT' ? 'file.not-found' : code === 'EISDIR' ? 'file.is-folder' : 'file.not-opened';
    throw new CliError('bad-file', `${name}: ${t(cause, { reason: code })}`);
  }
}

export function ruleSetInFile(name: string, speaker: Speaker): RuleSet {
  const read = readHouseFile(bytesOf(name, speaker));
  if ('set' in read) return read.set;
  const faults = read.problems.map((problem) => `${name}: ${speaker.say(problemLines(problem))}`);
  throw new CliError('bad-rules', faults.join('\nwatten: '));
}

/**
 * Everything that holds at the club's table, as one JSON object that is itself a house-rule file.
 * `note` is told of the clauses that the coach and the table cannot play by.
 */
export function check(name: string, speaker = userSpeaker(), note?: (text: string) => void): string {
  const set = ruleSetInFile(name, speaker);
  for (const lines of unplayedNotes(set)) note?.(`${name}: ${speaker.say(lines)}`);
  const offences = [speaker.t('sheet.offence.misdeal'), speaker.t('sheet.offence.early-look')];
  const penalties = set.penalties ?? offences.map((offence) => ({ offence, ...DEFAULT_PENALTY }));
  return JSON.stringify(houseObjectOf({ ...set, penalties }), null, 2);
}
