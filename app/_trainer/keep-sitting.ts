import { storeOf } from '@/app/_storage/useStored';
import type { Rules } from '@/lib/engine';
import type { Drill } from '@/lib/training/drill';
import { SITTINGS, type Sitting } from '@/lib/training/sitting';

export const keepSitting = (drill: Drill, rules: Rules, sitting: Sitting): void =>
  storeOf(SITTINGS).update((all) => ({ ...all, [drill]: { ...sitting, rules } }));
