import { spawnSync } from 'node:child_process';

/** Runs a command with the project's tools on the path, and stops the script if it fails. */
export function run(command: string): void {
  const env = { ...process.env, NEXT_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(command, { shell: true, stdio: 'inherit', env });
  if (status !== 0) process.exit(status ?? 1);
}
