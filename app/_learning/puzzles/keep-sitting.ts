import { storeOf } from '@/app/_platform/storage/useStored';
import type { Rules } from '@/lib/engine';
import type { Drill } from '@/lib/learning/training/drill';
import { SITTINGS, type Sitting } from '@/lib/learning/training/sitting';

export const keepSitting = (drill: Drill, rules: Rules, sitting: Sitting): void =>
  storeOf(SITTINGS).update((all) => ({ ...all, [drill]: { ...sitting, rules } }));
