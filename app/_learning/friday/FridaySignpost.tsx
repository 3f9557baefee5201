'use client';

import type { ReactNode } from 'react';
import { pathOf } from '@/app/_platform/browser/paths';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { useLessonRules } from '@/app/_platform/rules/useRules';
import { useIsLive, useStored } from '@/app/_platform/storage/useStored';
import { Signpost } from '@/app/_ui/layout/Signpost';
import { minutesLeft, type Step } from '@/lib/learning/lessons/friday-path';
import { PROGRESS } from '@/lib/learning/lessons/progress';

export function FridaySignpost({ steps }: { steps: readonly Step[] }): ReactNode {
  const { t, locale } = useSpeaker();
  const minutes = minutesLeft(steps, useLessonRules(), useStored(PROGRESS));
  return (
    <Signpost href={pathOf(locale, 'friday')} title={t('friday.title')}>
      <span data-pending={!useIsLive() || undefined}>{t('friday.promise', { minutes })}</span>
    </Signpost>
  );
}
