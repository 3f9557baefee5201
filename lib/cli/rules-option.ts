import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { parse } from 'yaml';
import { RuleError, attempt, type Rules } from '@/lib/engine';
import { houseFileSchema, rulesOfHouseFile } from '@/lib/house/house-file';
import { PRESETS, PRESET_IDS, isPresetId } from '@/lib/house/presets';
import { describeIssues } from '@/lib/words/english';
import { CliError, describeError } from './cli-error';

const MOST_BYTES = 256 * 1024;

/** `npm run` moves to the package's folder and leaves the user's in INIT_CWD. */
const userFolder = (): string =>
  (process.env.npm_lifecycle_event === 'watten' && process.env.INIT_CWD) || process.cwd();

/** JSON is YAML too. */
function readYamlFile(name: string): unknown {
  const path = resolve(userFolder(), name);
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new CliError('unknown-preset', `"${name}" is neither a file nor a preset (${PRESET_IDS.join(', ')})`);
  if (stats.size > MOST_BYTES) throw new CliError('bad-rules', `${name}: too large for a house-rule file`);
  try {
    return parse(readFileSync(path, 'utf8'), { logLevel: 'error' });
  } catch (error) {
    throw new CliError('bad-rules', `${name}: ${describeError(error).message.split(':\n')[0]}`);
  }
}

/** A preset's id, or the path of a house-rule file. */
export function rulesOfOption(name: string): Rules {
  if (isPresetId(name)) return PRESETS[name];
  const file = houseFileSchema.safeParse(readYamlFile(name));
  if (!file.success) throw new CliError('bad-rules', `${name}: ${describeIssues(file.error)}`);
  const rules = attempt(() => rulesOfHouseFile(file.data));
  if (rules instanceof RuleError) throw new CliError('bad-rules', `${name}: ${describeError(rules).message}`);
  return rules;
}
