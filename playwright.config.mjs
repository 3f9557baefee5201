import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/chromium.ts';

const port = Number(process.env.E2E_PORT ?? 4319);

export default defineConfig({
  testDir: 'tests/e2e',
  fullyParallel: true,
  workers: 2,
  // Some tests play freshly shuffled cards; a test that needed its second run is listed as flaky.
  retries: process.env.CI ? 2 : 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // These limits only end a hung test; speed is measured by the benchmarks.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    locale: 'de-AT',
    // Each new profile would download the whole site; the offline tests allow it.
    serviceWorkers: 'block',
    actionTimeout: 30_000,
    launchOptions: { executablePath: findChromium(), args: ['--disable-background-networking'] },
  },
  projects: [
    { name: 'phone', use: { viewport: { width: 360, height: 740 }, hasTouch: true } },
    { name: 'desktop', use: { viewport: { width: 1280, height: 800 } }, grep: /@desktop/ },
  ],
  webServer: { command: `npm run -s watten -- serve --port ${port}`, port },
});
