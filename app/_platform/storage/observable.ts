import { useSyncExternalStore } from 'react';

interface Observable<Value> {
  read: () => Value;
  set: (value: Value) => void;
  /** The initial value in the HTML, and the present one once the page runs. */
  useValue: () => Value;
}

/** A value that lives outside React, for as long as the page does. */
export function observable<Value>(initial: Value): Observable<Value> {
  const listeners = new Set<() => void>();
  let value = initial;
  const read = (): Value => value;

  function subscribe(listener: () => void): () => void {
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  function set(next: Value): void {
    value = next;
    listeners.forEach((listener) => listener());
  }

  return { read, set, useValue: () => useSyncExternalStore(subscribe, read, () => initial) };
}
