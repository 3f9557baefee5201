import { register } from 'node:module';
import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

register('./tests/e2e/json-imports.mjs', import.meta.url);

const port = Number(process.env.E2E_PORT ?? 4319);

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These limits only end a hung test; speed is measured by the benchmarks.
  timeout: 600_000,
  expect: { timeout: 60_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    locale: 'de-AT',
    timezoneId: 'Europe/Vienna',
    // Playwright waits for each animation to end. The desktop project and a few tests keep them.
    reducedMotion: 'reduce',
    // Each new profile would download the whole site; the offline tests allow it.
    serviceWorkers: 'block',
    actionTimeout: 60_000,
    launchOptions: { executablePath: findChromium(), args: ['--disable-background-networking'] },
  },
  projects: [
    { name: 'phone', use: { viewport: { width: 360, height: 740 }, hasTouch: true }, grepInvert: /@desktop/ },
    {
      name: 'desktop',
      use: { viewport: { width: 1280, height: 800 }, reducedMotion: 'no-preference' },
      grep: /@desktop|@both/,
      workers: 1,
    },
  ],
  webServer: { command: `npm run -s watten -- serve --port ${port}`, port },
});
