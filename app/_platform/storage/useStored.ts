import { useSyncExternalStore } from 'react';
import { createStore, type Format, type Store, type StoreTrouble } from '@/lib/storage/store';
import { observable } from './observable';

const stores = new Map<string, unknown>();
const trouble = observable<StoreTrouble | null>(null);

// A store may find trouble while React renders.
export const reportTrouble = (next: StoreTrouble | null): void => queueMicrotask(() => trouble.set(next));

export const useStorageTrouble = trouble.useValue;

/** The browser's one store for a format. */
export function storeOf<Data>(format: Format<Data>): Store<Data> {
  if (!stores.has(format.key)) {
    const store = createStore(format, () => (format.perTab ? sessionStorage : localStorage), reportTrouble);
    if (typeof window !== 'undefined') window.addEventListener('storage', store.notify);
    stores.set(format.key, store);
  }
  return stores.get(format.key) as Store<Data>;
}

/** Changes some fields of a stored record. */
export const patchStored = <Data extends object>(format: Format<Data>, fields: Partial<Data>): void =>
  storeOf(format).update((data) => ({ ...data, ...fields }));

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
