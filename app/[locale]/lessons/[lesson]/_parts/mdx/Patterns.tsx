'use client';

import type { ReactNode } from 'react';
import { PatternGallery } from '@/app/_game/cards/PatternGallery';
import { useSpeaker } from '@/app/_platform/language/WordsProvider';
import { switchPattern, usePattern } from '@/app/_platform/pattern/usePattern';
import { useIsLive } from '@/app/_platform/storage/useStored';

export function Patterns(): ReactNode {
  const { t } = useSpeaker();
  const [pattern, isLive] = [usePattern(), useIsLive()];
  return <PatternGallery legend={t('pattern.yours')} value={isLive ? pattern : null} onPick={switchPattern} />;
}
