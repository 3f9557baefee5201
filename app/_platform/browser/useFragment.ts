import { useSyncExternalStore } from 'react';

const CHANGES = ['hashchange', 'popstate'];

function subscribe(listener: () => void): () => void {
  CHANGES.forEach((change) => window.addEventListener(change, listener));
  return () => CHANGES.forEach((change) => window.removeEventListener(change, listener));
}

/** The address after the `#`; null in the HTML, which cannot know it. */
export const useFragment = (): string | null =>
  useSyncExternalStore(
    subscribe,
    () => location.hash.slice(1),
    () => null,
  );

/** `push` makes a step that Back returns from. */
export function setFragment(fragment: string, mode: 'push' | 'replace'): void {
  history[`${mode}State`](null, '', fragment ? `#${fragment}` : location.pathname + location.search);
  window.dispatchEvent(new Event('hashchange'));
}
