import * as z from 'zod/mini';
import { openEnvelope, parseJson } from '@/lib/storage/store';
import { refuse } from './refusal';
import { TOURNAMENTS, savedSchema, type SavedTournament } from './store';

const MOST_MEGABYTES = 5;
const FORMAT = { version: TOURNAMENTS.version, schema: savedSchema };
const headSchema = z.object({ watten: z.string() });

export const writeTournamentFile = (saved: SavedTournament): string =>
  JSON.stringify({ watten: 'tournament', version: FORMAT.version, data: { ...saved, deletedAt: undefined } });

export function readTournamentFile(bytes: Uint8Array): SavedTournament {
  if (bytes.length > MOST_MEGABYTES * 1024 * 1024) refuse('file-too-large', { most: MOST_MEGABYTES });
  const text = new TextDecoder().decode(bytes);
  const json = parseJson(text);
  const kind = headSchema.safeParse(json).data?.watten;
  if (kind === 'backup') refuse('file-is-backup');
  if (kind !== 'tournament')
    refuse(/"watten":\s*"tournament"/.test(text.slice(0, 80)) ? 'file-damaged' : 'file-foreign');
  const opened = openEnvelope(FORMAT, json);
  return 'data' in opened ? opened.data : refuse(`file-${opened.fault}`);
}
