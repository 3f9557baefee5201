'use client';

import { catchError, type ErrorInfo } from 'next/error';
import { useEffect, type ReactNode } from 'react';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { Button } from '@/app/_ui/controls/Button';
import { Problem } from './Page';

/** Stands where a part of the page failed to load or to draw. */
export function Failure({ error, retry }: { error: unknown; retry: () => void }): ReactNode {
  const { t } = useSpeaker();
  const isMissing = error instanceof Error && error.name === 'ChunkLoadError';
  return (
    <Problem>
      {t(isMissing ? 'shell.failure.network' : 'shell.failure.other')}
      <Button onClick={retry}>{t('shell.failure.retry')}</Button>
    </Problem>
  );
}

function Caught({ onFailure, error, reset }: { onFailure?: () => void } & ErrorInfo): ReactNode {
  useEffect(() => onFailure?.(), [onFailure]);
  return <Failure error={error} retry={reset} />;
}

/** Keeps a failure of its children from taking the rest of the page along. */
export const Contained = catchError(({ onFailure }: { onFailure?: () => void }, info: ErrorInfo) => (
  <Caught onFailure={onFailure} {...info} />
));
