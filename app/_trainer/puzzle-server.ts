import { findPuzzle } from '@/app/_coach/client';
import { storeOf } from '@/app/_storage/useStored';
import type { Rules } from '@/lib/engine';
import { SETTINGS } from '@/lib/storage/settings';
import type { Drill } from '@/lib/training/drill';
import { createServer } from '@/lib/training/server';
import type { Serve } from '@/lib/training/sitting';
import { TRAINING } from '@/lib/training/training';

export const browserServer = (drill: Drill, rules: Rules, signal: AbortSignal): Serve =>
  createServer(drill, rules, {
    store: storeOf(TRAINING),
    level: () => storeOf(SETTINGS).read().level,
    find: findPuzzle,
    now: () => Date.now(),
    random: Math.random,
    signal,
  });
