import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findChromium } from './chromium';
import { run } from './run';

const canUseDebianPackage =
  process.getuid?.() === 0 && existsSync('/etc/debian_version') && !existsSync('/etc/lsb-release');

if (!findChromium() && !existsSync(chromium.executablePath())) {
  run(
    canUseDebianPackage
      ? 'apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell fonts-liberation'
      : 'npx playwright install chromium',
  );
}
