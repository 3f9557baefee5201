import { existsSync } from 'node:fs';
import type { Rules } from '@/lib/engine';
import { PRESETS, PRESET_IDS, isPresetId } from '@/lib/house/settings/presets';
import { english } from '@/lib/language/english';
import { ruleSetInFile, userPath } from './check';
import { CliError } from './cli-error';

/** A preset's id, or the path of a house-rule file. */
export function rulesOfOption(name: string): Rules {
  if (isPresetId(name)) return PRESETS[name];
  if (!existsSync(userPath(name)))
    throw new CliError('unknown-preset', `"${name}" is neither a file nor a preset (${PRESET_IDS.join(', ')})`);
  return ruleSetInFile(name, english).rules;
}
