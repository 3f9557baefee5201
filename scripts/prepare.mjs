// npm runs this at every install in a checkout too, where nothing may be built.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';

const isPacking = ['pack', 'publish'].includes(process.env.npm_command);
// To install from a git URL, npm makes a temporary clone and runs this there twice.
const isFreshGitClone = basename(process.cwd()).startsWith('git-clone') && !existsSync('dist/watten.js');

if (isPacking || isFreshGitClone) {
  // The outer command's --global or --dry-run must not reach the install that the build needs.
  const env = { ...process.env, npm_command: '', npm_config_global: 'false', npm_config_dry_run: 'false' };
  const install = existsSync('node_modules/next') ? '' : 'npm ci --include=dev --ignore-scripts --prefer-offline && ';
  // All output goes to standard error: scripts read the tarball's name from standard output.
  const { status } = spawnSync(`${install}npm run build`, { shell: true, env, stdio: ['ignore', 2, 2] });
  process.exit(status ?? 1);
}
