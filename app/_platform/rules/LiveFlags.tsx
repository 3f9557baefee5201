'use client';

import { useLayoutEffect } from 'react';
import { useIsLive } from '@/app/_platform/storage/useStored';
import { flagsOf } from '@/lib/house/settings/flags';
import { useLessonRules } from './useRules';

/** Keeps the flags on `<html>` in step when the reader changes rules, here or in another tab. */
export function LiveFlags(): null {
  const [rules, isLive] = [useLessonRules(), useIsLive()];
  useLayoutEffect(() => {
    if (!isLive) return;
    const { dataset } = document.documentElement;
    dataset.flags = flagsOf(rules).join(' ');
    dataset.replaced = rules.replaced?.join(' ');
  }, [rules, isLive]);
  return null;
}
