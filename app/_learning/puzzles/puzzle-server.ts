import { random } from '@/app/_platform/browser/surroundings';
import { findPuzzle } from '@/app/_platform/worker/client';
import { storeOf } from '@/app/_platform/storage/useStored';
import type { Rules } from '@/lib/engine';
import { replacedIn } from '@/lib/house/clauses';
import { ACTIVE_RULES, ruleSetOf } from '@/lib/house/stores/active-rules';
import { SETTINGS } from '@/lib/storage/display-settings';
import type { Drill } from '@/lib/learning/training/drill';
import { createServer } from '@/lib/learning/training/puzzle-server';
import type { Serve } from '@/lib/learning/training/sitting';
import { TRAINING } from '@/lib/learning/training/training';

export const browserServer = (drill: Drill, rules: Rules, signal: AbortSignal): Serve =>
  createServer(drill, rules, {
    store: storeOf(TRAINING),
    level: () => storeOf(SETTINGS).read().level,
    find: findPuzzle,
    now: () => Date.now(),
    random,
    signal,
    replaced: replacedIn(ruleSetOf(storeOf(ACTIVE_RULES).read())),
  });
