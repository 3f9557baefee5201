'use client';

import { createContext, useContext, useEffect, useState, useSyncExternalStore, type ReactNode } from 'react';
import type { Card } from '@/lib/engine';

/** Counts who wants each card lit, since two verdicts can speak of one table. */
class Lights {
  private readonly wanted = new Map<string, number>();
  private readonly listeners = new Set<() => void>();

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  isLit(card: Card): boolean {
    return (this.wanted.get(card) ?? 0) > 0;
  }

  change(cards: readonly string[], by: 1 | -1): void {
    for (const card of cards) this.wanted.set(card, (this.wanted.get(card) ?? 0) + by);
    this.listeners.forEach((listener) => listener());
  }
}

const LightsContext = createContext(new Lights());

/** Keeps the light to one table, on a page that has several. */
export function Spotlight({ children }: { children: ReactNode }): ReactNode {
  const [lights] = useState(() => new Lights());
  return <LightsContext value={lights}>{children}</LightsContext>;
}

/** Lights these cards on the table for as long as the component is shown. */
export function useLighting(cards: readonly Card[]): void {
  const lights = useContext(LightsContext);
  const names = cards.join();
  useEffect(() => {
    lights.change(names.split(','), 1);
    return () => lights.change(names.split(','), -1);
  }, [lights, names]);
}

export function useIsLit(card: Card): boolean {
  const lights = useContext(LightsContext);
  return useSyncExternalStore(
    lights.subscribe,
    () => lights.isLit(card),
    () => false,
  );
}
