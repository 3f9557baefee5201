import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell draws no browser window around each page, and so opens one in a third of the time.
const PROGRAMS = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome'];

/** The machine's own Chromium, or undefined to let Playwright use the one it installs. */
export function findChromium(): string | undefined {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const folders = (process.env.PATH ?? '').split(delimiter);
  return PROGRAMS.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}
