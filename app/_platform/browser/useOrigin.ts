import { useIsLive } from '@/app/_platform/storage/useStored';

/** Null in the HTML: a static site does not know where it will be served. */
export const useOrigin = (): string | null => (useIsLive() ? location.origin : null);
