import type { Settings } from '@/lib/engine';
import { DEFAULT_PRESET, PRESETS } from './presets';

type Group = 'follow' | 'bidding' | 'gespannt';

/** A setting as the house-rule file names it, such as `target` or `follow.when`. */
export type SettingKey =
  Exclude<keyof Settings, Group> | { [Name in Group]: `${Name}.${keyof Settings[Name] & string}` }[Group];

export type SettingValue = string | number | boolean | readonly string[];

const isGroup = (value: unknown): value is Record<string, SettingValue> =>
  typeof value === 'object' && !Array.isArray(value);

export const SETTING_KEYS = Object.entries(PRESETS[DEFAULT_PRESET]).flatMap(([key, value]) =>
  isGroup(value) ? Object.keys(value).map((inner) => `${key}.${inner}`) : [key],
) as SettingKey[];

export function settingOf(settings: Settings, key: SettingKey): SettingValue {
  const [outer, inner] = key.split('.') as [keyof Settings, string];
  const value: unknown = settings[outer];
  return isGroup(value) ? value[inner] : (value as SettingValue);
}

/** The result is unchecked: it may contradict itself. */
export function withSetting(settings: Settings, key: SettingKey, value: SettingValue): Settings {
  const [outer, inner] = key.split('.') as [keyof Settings, string];
  const group: unknown = settings[outer];
  return { ...settings, [outer]: isGroup(group) ? { ...group, [inner]: value } : value };
}
