import { useSyncExternalStore } from 'react';
import { createStore, type Format, type Store, type StoreTrouble } from '@/lib/storage/store';

const stores = new Map<string, unknown>();
const troubleListeners = new Set<() => void>();
let trouble: StoreTrouble | null = null;

export function reportTrouble(next: StoreTrouble | null): void {
  trouble = next;
  // A store may find trouble while React renders.
  queueMicrotask(() => troubleListeners.forEach((listener) => listener()));
}

function watchTrouble(listener: () => void): () => void {
  troubleListeners.add(listener);
  return () => troubleListeners.delete(listener);
}

export const useStorageTrouble = (): StoreTrouble | null =>
  useSyncExternalStore(
    watchTrouble,
    () => trouble,
    () => null,
  );

/** The browser's one store for a format. */
export function storeOf<Data>(format: Format<Data>): Store<Data> {
  if (!stores.has(format.key)) {
    const store = createStore(format, () => (format.perTab ? sessionStorage : localStorage), reportTrouble);
    if (typeof window !== 'undefined') window.addEventListener('storage', store.notify);
    stores.set(format.key, store);
  }
  return stores.get(format.key) as Store<Data>;
}

/** The format's empty value in the HTML, and the stored one once the page runs. */
export function useStored<Data>(format: Format<Data>): Data {
  const { subscribe, read } = storeOf(format);
  return useSyncExternalStore(subscribe, read, () => format.empty);
}

const never = (): (() => void) => () => {};

/** False while the page still shows what was built into its HTML. */
export const useIsLive = (): boolean =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
