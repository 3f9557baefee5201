import type { SettingKey, SettingValue, Settings } from '@/lib/engine';

export { SETTING_KEYS, settingOf, type SettingKey, type SettingValue } from '@/lib/engine';

/** The result is unchecked: it may contradict itself. */
export function withSetting(settings: Settings, key: SettingKey, value: SettingValue): Settings {
  const [outer, inner] = key.split('.') as [keyof Settings, string?];
  return { ...settings, [outer]: inner ? { ...(settings[outer] as object), [inner]: value } : value };
}
