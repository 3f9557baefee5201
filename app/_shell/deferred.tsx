import { lazy, startTransition, useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { useIsLive } from '@/app/_storage/useStored';

const UNBOXED = { display: 'contents' };
// React leaves the HTML alone for as long as this object stays the same.
const AS_BUILT = { __html: '' };

/**
 * A component that is in the HTML, but whose code the page fetches only once the rest of it runs.
 * `next/dynamic` would hold up the whole page for it, and a Suspense boundary would blank it meanwhile.
 */
export function deferred<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Loaded: ComponentType<Props> = lazy(async () => ({ default: await load() }));

  return function Deferred(props: Props): ReactNode {
    const isLive = useIsLive();
    const isHydrating = !isLive && typeof window !== 'undefined';
    const [keepsHtml, setKeepsHtml] = useState(isHydrating);
    // A transition shows the old content until the new one is loaded.
    useEffect(() => startTransition(() => setKeepsHtml(false)), []);
    return keepsHtml ? (
      <div key="built" data-deferred style={UNBOXED} suppressHydrationWarning dangerouslySetInnerHTML={AS_BUILT} />
    ) : (
      <div style={UNBOXED} data-deferred={!isLive || undefined}>
        <Loaded {...props} />
      </div>
    );
  };
}
