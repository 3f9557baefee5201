import { existsSync } from 'node:fs';
import type { Rules, SettingKey } from '@/lib/engine';
import { replacedIn } from '@/lib/house/clauses';
import { PRESETS, PRESET_IDS, isPresetId } from '@/lib/house/settings/presets';
import { english } from '@/lib/language/english';
import { ruleSetInFile, userPath } from './check';
import { CliError } from './cli-error';

/** A preset's id, or the path of a house-rule file. */
export function rulesOfOption(name: string): { rules: Rules; replaced: SettingKey[] } {
  if (isPresetId(name)) return { rules: PRESETS[name], replaced: [] };
  if (!existsSync(userPath(name)))
    throw new CliError('unknown-preset', `"${name}" is neither a file nor a preset (${PRESET_IDS.join(', ')})`);
  const set = ruleSetInFile(name, english);
  return { rules: set.rules, replaced: replacedIn(set) };
}
