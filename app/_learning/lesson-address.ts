import { useSyncExternalStore } from 'react';
import { pathOf } from '@/app/_platform/browser/paths';
import type { Locale } from '@/lib/language';

// In the address, so that a reload, Back and a second tab each keep their own way.
const ON_PATH = 'friday';

export const lessonAddress = (locale: Locale, id: string, onPath: boolean): string =>
  pathOf(locale, 'lessons', id) + (onPath ? `?${ON_PATH}` : '');

/** Whether this lesson was opened as a step of the path. */
export const isOnPath = (): boolean => new URLSearchParams(location.search).has(ON_PATH);

function subscribe(listener: () => void): () => void {
  window.addEventListener('popstate', listener);
  return () => window.removeEventListener('popstate', listener);
}

export const useIsOnPath = (): boolean => useSyncExternalStore(subscribe, isOnPath, () => false);
