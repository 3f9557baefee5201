import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A clone of the last commit in a temporary folder, which goes when the script ends. */
export function scratchClone(): { scratch: string; clone: string } {
  const scratch = mkdtempSync(join(tmpdir(), 'watten-'));
  process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));
  const clone = join(scratch, 'clone');
  execFileSync('git', ['clone', '--quiet', '.', clone], { stdio: 'inherit' });
  return { scratch, clone };
}
