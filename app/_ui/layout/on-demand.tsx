import {
  Suspense,
  lazy,
  startTransition,
  useEffect,
  useState,
  type ComponentType,
  type FunctionComponent,
  type ReactNode,
} from 'react';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Contained } from './Failure';
import { Note, Waiting } from './Page';

type Load<Props> = () => Promise<ComponentType<Props>>;

export const Loading = (): ReactNode => <Note>{useSpeaker().t('shell.loading')}</Note>;

export const LoadingPage = (): ReactNode => (
  <Waiting>
    <Loading />
  </Waiting>
);

/**
 * A component whose code is fetched when it is first shown. If that fails, a note with a retry takes its place.
 * Without `Fallback`, the screen stays as it is until the code is there.
 */
export function onDemand<Props extends object>(load: Load<Props>, Fallback?: ComponentType): FunctionComponent<Props> {
  const fresh = (): ComponentType<Props> => lazy(async () => ({ default: await load() }));
  let Loaded = fresh();
  // `lazy` remembers a failure for good.
  const forget = (): void => void (Loaded = fresh());
  const Current = (props: Props): ReactNode => <Loaded {...props} />;

  return function OnDemand(props: Props): ReactNode {
    const part = <Current {...props} />;
    return (
      <Contained onFailure={forget}>{Fallback ? <Suspense fallback={<Fallback />}>{part}</Suspense> : part}</Contained>
    );
  };
}

const UNBOXED = { display: 'contents' };
// React leaves the HTML alone for as long as this object stays the same.
const AS_BUILT = { __html: '' };

/**
 * A component that is in the HTML, but whose code the page fetches only once the rest of it runs.
 * `onDemand` alone would hold up the whole page for it, or blank it meanwhile.
 */
export function deferred<Props extends object>(load: Load<Props>): ComponentType<Props> {
  const Loaded = onDemand(load);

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
