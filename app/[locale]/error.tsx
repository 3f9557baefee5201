'use client';

import type { ErrorInfo } from 'next/error';
import type { ReactNode } from 'react';
import { Failure } from '@/app/_ui/layout/Failure';
import { Page } from '@/app/_ui/layout/Page';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';

export default function PageFailure({ error, reset }: ErrorInfo): ReactNode {
  const { t } = useSpeaker();
  // Only a reload fetches a page's own code again, and without a network it would take the header away too.
  const retry = (): void => (navigator.onLine ? location.reload() : reset());
  return (
    <Page title={t('shell.failure.title')}>
      <Failure error={error} retry={retry} />
    </Page>
  );
}
