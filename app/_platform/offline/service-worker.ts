/// <reference lib="webworker" />
import { Serwist, type PrecacheEntry } from 'serwist';
import { PICTURE_NAMES, fileOf, type PictureName } from '@/app/_platform/pattern/pictures';
import { PATTERNS, isPattern, type Pattern } from '@/lib/storage/patterns';
import { OTHER_TABS, TAKE_OVER } from './protocol';
import { anyPack, packOf, storePattern } from './stored-patterns';
import { PACK_FILE, unpack, type TextPack } from './text-pack';

declare const self: ServiceWorkerGlobalScope;
/** Filled in by scripts/offline.ts. */
declare const RELEASE_FILES: PrecacheEntry[];

const { scope } = self.registration;
// Serwist downloads a release beside the running one, and drops the old files when the new one takes over.
const release = new Serwist({
  precacheEntries: RELEASE_FILES,
  precacheOptions: { concurrency: 4 },
  clientsClaim: true,
});

const has = (address: string): boolean => release.getPrecacheKeyForUrl(address) !== undefined;

async function fileAt(address: string): Promise<Response> {
  const cached = await release.matchPrecache(address);
  // A fresh response keeps the request's own URL, whose fragment a Web Worker needs to start.
  return cached ? new Response(cached.body, cached) : fetch(address);
}

let textPack: Promise<TextPack> | undefined;

/** Next asks for a text file when a link is followed. */
async function textAt(address: string): Promise<Response> {
  textPack ??= fileAt(scope + PACK_FILE).then((response) => response.json());
  const text = unpack(await textPack, decodeURIComponent(address.slice(scope.length)));
  return text === undefined ? fetch(address) : new Response(text, { headers: { 'Content-Type': 'text/plain' } });
}

async function missingPage(): Promise<Response> {
  const { body, headers } = await fileAt(`${scope}404.html`);
  return new Response(body, { status: 404, headers });
}

const PICTURES = new Map(
  PATTERNS.flatMap((pattern) =>
    PICTURE_NAMES.map((name) => [`${scope}cards/${fileOf(pattern, name)}`, { pattern, name }]),
  ),
);

const svg = (text: string): Response =>
  new Response(text, { headers: { 'Content-Type': 'image/svg+xml', 'Cache-Control': 'no-store' } });

/** Without a network, a card in another pattern is better than none. */
async function pictureFor(request: Request, pattern: Pattern, name: PictureName): Promise<Response> {
  const own = await packOf(pattern);
  if (own) return svg(own[name]);
  return fetch(request).catch(async () => {
    const other = await anyPack();
    return other ? svg(other[name]) : Response.error();
  });
}

/** Null leaves the request to the network. */
function answerTo(request: Request): Response | Promise<Response> | null {
  const { origin, pathname, search } = new URL(request.url);
  const address = origin + pathname;
  const folder = new URL('.', address).href;
  const name = address.slice(folder.length);
  if (request.method === 'HEAD') return has(address) ? new Response() : null;
  if (request.method !== 'GET') return null;
  if (has(address)) return fileAt(address);
  const picture = PICTURES.get(address);
  if (picture) return pictureFor(request, picture.pattern, picture.name);
  if (has(folder) && name === 'index.html') return fileAt(folder);
  if (has(folder) && name.endsWith('.txt')) return textAt(address);
  if (request.mode !== 'navigate') return null;
  return has(`${address}/`) ? Response.redirect(`${address}/${search}`) : fetch(request).catch(missingPage);
}

async function takeOver({ source }: ExtendableMessageEvent): Promise<void> {
  const tabs = await self.clients.matchAll({ type: 'window', includeUncontrolled: true });
  if (tabs.filter(({ url }) => url.startsWith(scope)).length > 1) source?.postMessage(OTHER_TABS);
  else await self.skipWaiting();
}

/** The first releases held the Tell pattern among their own files, which go when this one takes over. */
async function keepOldCards(): Promise<void> {
  if (self.registration.active && !(await anyPack())) await storePattern('tell');
}

self.addEventListener('install', release.handleInstall);
self.addEventListener('install', (event) => event.waitUntil(keepOldCards()));
self.addEventListener('activate', release.handleActivate);
self.addEventListener('message', (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOver(event));
  if (isPattern(event.data))
    event.waitUntil(storePattern(event.data).then((isStored) => event.ports[0]?.postMessage(isStored)));
});
self.addEventListener('fetch', (event) => {
  const answer = answerTo(event.request);
  if (answer) event.respondWith(answer);
});
