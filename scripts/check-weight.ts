// Opens the heaviest pages of out/ in a browser, and fails if one loads more code than the limit.
import type { AddressInfo } from 'node:net';
import { extname } from 'node:path';
import { chromium, type Browser, type Page } from '@playwright/test';
import { scopeOf, serve } from '@/lib/cli/serve';
import { FIRST_LOCALE, createSpeaker } from '@/lib/language';
import { messagesFor } from '@/lib/language/catalog';
import { findChromium } from './chromium';
import { weightOf } from './site-files';

const FOLDER = 'out';
/** Gzipped kilobytes of every script of the page and its worker, the coach's tables included. */
const LIMIT = 640;

const { t } = createSpeaker(FIRST_LOCALE, messagesFor(FIRST_LOCALE));

/** Once a task is ready, all the code that judges it has arrived. */
async function tasks(page: Page): Promise<void> {
  await page.locator('[data-ready=true]:visible').first().waitFor();
  await page.locator('[data-ready=false]:visible').first().waitFor({ state: 'detached' });
}

async function seat(page: Page): Promise<void> {
  await page.getByRole('button', { name: t('practice.start') }).click();
  await page.locator('[data-ready=true]').waitFor();
}

const heatMap = (page: Page): Promise<void> => page.locator('table[aria-busy=false]').waitFor();

/** The heaviest page of each sort, and what to wait for. Every language has the same code. */
const PAGES: [path: string, until?: (page: Page) => Promise<void>][] = [
  ['table/', seat],
  ['lessons/deuten/', tasks],
  ['trainer/signs/', tasks],
  ['lessons/two-and-three/', tasks],
  ['embed/puzzle/', tasks],
  ['', tasks],
  ['analysis/', heatMap],
  ['rules/edit/'],
];

async function weigh(browser: Browser, [path, until]: (typeof PAGES)[number]): Promise<number> {
  // The server sees the worker's requests too.
  const server = await serve({ folder: FOLDER, host: '127.0.0.1', port: 0 });
  const files = new Set<string>();
  server.on('request', ({ url = '' }) => files.add(decodeURIComponent(url.split('?')[0])));
  const page = await browser.newPage({ serviceWorkers: 'block', viewport: { width: 360, height: 740 } });
  // Next prefetches the pages that links lead to. No task waits for that.
  await page.route(/\.txt(\?|$)/, (route) => route.fulfill({ status: 204 }));
  const { port } = server.address() as AddressInfo;
  await page.goto(`http://127.0.0.1:${port}${scopeOf(FOLDER)}${FIRST_LOCALE}/${path}`);
  await page.locator('[data-pending], [data-deferred]').first().waitFor({ state: 'detached' });
  await until?.(page);
  await page.waitForLoadState('networkidle');
  await page.close();
  server.close();
  const scripts = [...files].filter((file) => extname(file) === '.js');
  return scripts.reduce((sum, file) => sum + weightOf(FOLDER, file), 0) / 1000;
}

const browser = await chromium.launch({ executablePath: findChromium() });
const weights = await Promise.all(PAGES.map((page) => weigh(browser, page))).finally(() => browser.close());

for (const [index, weight] of weights.entries()) {
  const [path] = PAGES[index];
  console.log(`/${path} loads ${weight.toFixed(0)} kB. The limit is ${LIMIT}.`);
  if (weight > LIMIT) process.exitCode = 1;
}
