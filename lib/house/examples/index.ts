import { RuleError, attempt, type Rules, type SettingKey } from '@/lib/engine';
import { refusalLine } from '@/lib/language/reasons';
import { applies, valueInForce } from '../settings/applies';
import { CALL_EXAMPLES } from './calls';
import { CARD_EXAMPLES } from './cards';
import { OPENING_EXAMPLES } from './opening';
import { POINT_EXAMPLES } from './points';
import { sceneOf, type Example, type ExampleMaker } from './scene';

export type { Example };

const EXAMPLES: Record<SettingKey, ExampleMaker> = {
  ...CARD_EXAMPLES,
  ...OPENING_EXAMPLES,
  ...POINT_EXAMPLES,
  ...CALL_EXAMPLES,
};

/**
 * What a setting does at `rules`, in a situation chosen to tell `tables` apart. Null if it arises at none.
 * Where the situation cannot arise, as with the Weli among 32 cards, the engine's refusal is the example.
 */
export function exampleOf(rules: Rules, key: SettingKey, tables: readonly Rules[] = [rules]): Example | null {
  if (tables.every((table) => !applies(table, key) && valueInForce(table, key) === null)) return null;
  const example = attempt(() => EXAMPLES[key](sceneOf(rules, tables)));
  return example instanceof RuleError ? { lines: [refusalLine(example.refusal)] } : example;
}
