import type { Rules } from '@/lib/engine';
import { CARD_EXAMPLES, type Example } from './examples-cards';
import { POINT_EXAMPLES } from './examples-points';
import type { SettingKey } from './settings';

export type { Example };

const EXAMPLES = { ...CARD_EXAMPLES, ...POINT_EXAMPLES };

/** Null for table manners, such as `streng`, where the engine has nothing to judge. */
export const exampleOf = (rules: Rules, key: SettingKey): Example | null => EXAMPLES[key]?.(rules) ?? null;
