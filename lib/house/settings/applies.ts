import { settingOf, type SettingKey, type SettingValue, type Settings } from '@/lib/engine';
import { DEFINITIONS } from './definitions';

/** False for a setting that has no effect under the others, such as `maschine` without Kritische. */
export const applies = (settings: Settings, key: SettingKey): boolean => DEFINITIONS[key].applies(settings);

/** What a setting amounts to under the others; null where its question never arises. */
export function valueInForce(settings: Settings, key: SettingKey): SettingValue | null {
  const hasEffect = applies(settings, key);
  const amount = DEFINITIONS[key].amountsTo?.(settings, hasEffect);
  if (amount !== undefined) return amount;
  return hasEffect ? settingOf(settings, key) : null;
}
