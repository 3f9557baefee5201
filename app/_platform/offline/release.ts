import { withBase } from '@/app/_platform/browser/paths';
import { observable } from '@/app/_platform/storage/observable';
import type { Pattern } from '@/lib/storage/patterns';
import { OTHER_TABS, TAKE_OVER, WORKER_FILE, packFileOf } from './protocol';

export interface ReleaseState {
  /** The whole site is on the device, apart from the cards. */
  isStored: boolean;
  /** The pattern that was last asked for and stored. */
  storedPattern: Pattern | null;
  /** Neither stored nor within reach, so that another stands in. */
  missingPattern: Pattern | null;
  /** What to tell the reader about a newer release. */
  update: 'waiting' | typeof OTHER_TABS | null;
}

const PAGE_SETTLES_MS = 1500;
const release = observable<ReleaseState>({ isStored: false, storedPattern: null, missingPattern: null, update: null });
let registration: ServiceWorkerRegistration | undefined;

const change = (fields: Partial<ReleaseState>): void => release.set({ ...release.read(), ...fields });

export const useRelease = release.useValue;

async function register(): Promise<void> {
  const { serviceWorker } = navigator;
  const current = (registration = await serviceWorker.register(withBase(`/${WORKER_FILE}`)));
  // The first release of all passes through "waiting" too, with none active before it.
  const look = (): void =>
    change({ isStored: current.active !== null, update: current.active && current.waiting && 'waiting' });
  const follow = (): void => current.installing?.addEventListener('statechange', look);
  current.addEventListener('updatefound', follow);
  follow();
  look();
  serviceWorker.addEventListener('message', ({ data }) => data === OTHER_TABS && change({ update: OTHER_TABS }));
  // An installed app may stay open for weeks without loading a page.
  document.addEventListener('visibilitychange', () => document.hidden || current.update().catch(() => {}));
}

/** Stores the site once the page is idle. A club's visitors, who see only an embed, are spared the download. */
export function storeWhenIdle(): void {
  const isEmbed = window.top !== window || location.pathname.includes('/embed/');
  if (isEmbed || process.env.NODE_ENV !== 'production') return;
  // Without HTTPS or with blocked storage there is no service worker, and the site works online as before.
  const start = (): void => void register().catch(() => {});
  const whenIdle = (): unknown => setTimeout(start, PAGE_SETTLES_MS);
  if (document.readyState === 'complete') whenIdle();
  else window.addEventListener('load', whenIdle, { once: true });
}

/** Has the pattern stored for use without a network. No other is downloaded. */
export async function keepPattern(pattern: Pattern): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  // A pack is also refused while a newer release waits, but then the cards still come from the server.
  const checkNetwork = (): Promise<unknown> =>
    fetch(withBase(`/${packFileOf(pattern)}`), { method: 'HEAD' }).catch(() => change({ missingPattern: pattern }));
  port1.onmessage = ({ data }) => (data ? change({ storedPattern: pattern, missingPattern: null }) : checkNetwork());
  (await navigator.serviceWorker.ready).active?.postMessage(pattern, [port2]);
}

export const dismissMissingPattern = (): void => change({ missingPattern: null });

export function acceptUpdate(): void {
  const next = registration?.waiting;
  if (!next) return location.reload();
  next.addEventListener('statechange', () => next.state === 'activated' && location.reload());
  next.postMessage(TAKE_OVER);
}

export const postponeUpdate = (): void => change({ update: null });
