/// <reference lib="webworker" />
import { PATTERNS, type Pattern } from '@/lib/storage/patterns';
import { packFileOf } from './protocol';

declare const self: ServiceWorkerGlobalScope;
/** The hash of each pattern's pack in this release. Filled in by scripts/offline.ts. */
declare const PACK_INTEGRITY: Record<Pattern, string>;

/** All of a pattern's pictures, by name. */
type Pack = Record<string, string>;

const INTEGRITY = 'x-integrity';
// Apart from the release's own files, so that the reader's cards outlast an update.
const shelf = (): Promise<Cache> => caches.open(`patterns ${self.registration.scope}`);
const addressOf = (pattern: Pattern): string => self.registration.scope + packFileOf(pattern);
const stored = async (pattern: Pattern): Promise<Response | undefined> => (await shelf()).match(addressOf(pattern));

const opened = new Map<Pattern, Promise<Pack | undefined>>();

export function packOf(pattern: Pattern): Promise<Pack | undefined> {
  const pack = opened.get(pattern) ?? stored(pattern).then((response) => response?.json());
  opened.set(pattern, pack);
  return pack;
}

export async function anyPack(): Promise<Pack | undefined> {
  for (const pattern of PATTERNS) if (await stored(pattern)) return packOf(pattern);
}

/** Fetches this release's drawings unless they are stored. True if the pattern is on the device, if only an older one. */
export async function storePattern(pattern: Pattern): Promise<boolean> {
  const [before, integrity] = [await stored(pattern), PACK_INTEGRITY[pattern]];
  if (before?.headers.get(INTEGRITY) === integrity) return true;
  try {
    const response = await fetch(addressOf(pattern), { integrity, cache: 'no-cache' });
    const pack = new Response(await response.blob(), { headers: { [INTEGRITY]: integrity } });
    await (await shelf()).put(addressOf(pattern), pack);
    opened.delete(pattern);
    return true;
  } catch {
    return before !== undefined;
  }
}
