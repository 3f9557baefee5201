import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeServiceWorker } from '@/scripts/offline';
import { addressOf, pagesOf } from '@/scripts/site-files';
import { byTouch, expect, visit } from './fixtures';
import { SITE, secondRelease, test } from './hosting';
import { answerAs } from './scenarios';

test.use({ serviceWorkers: 'allow' });

async function firstVisit(page, url) {
  await visit(page, url);
  await expect(page.getByText('Geht jetzt auch ohne Netz.')).toBeVisible({ timeout: 120_000 });
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

async function follow(page, name) {
  await page.getByRole('button', { name: 'Menü' }).click();
  await page.getByRole('navigation', { name: 'Menü' }).getByRole('link', { name }).click();
}

async function askTheCoach(page) {
  await follow(page, 'Üben');
  await page.getByRole('main').getByRole('link', { name: 'Nur Bieten' }).first().click();
  await answerAs('right', page.locator('[data-scenario]'), byTouch);
}

/** The releases that the page's scripts so far, and the logo now, come from. */
const releasesIn = (page, host) =>
  page.evaluate(async (logo) => {
    const scripts = performance.getEntriesByType('resource').map(({ name }) => name);
    const files = [...scripts.filter((name) => name.endsWith('.js')), await (await fetch(logo)).text()];
    return [...new Set(files.map((file) => (file.includes('second') ? 'second' : 'first')))];
  }, `${host.url}cards/logo.svg`);

const lookForUpdate = (page) => page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
const offer = (page) => page.getByText('Eine neue Version ist da.');
const standing = (page) => page.getByRole('main').getByRole('status').first();

async function workWithoutServer(page, host) {
  const failed = [];
  page.on('requestfailed', (request) => /ABORTED/.test(request.failure().errorText) || failed.push(request.url()));

  await page.evaluate(() => (window.neverReloaded = true));
  await askTheCoach(page);
  expect(await page.evaluate(() => window.neverReloaded)).toBe(true);

  const pages = pagesOf(SITE).filter((file) => /^(de|en)\//.test(file));
  expect(pages.length).toBeGreaterThan(100);
  const stored = await page.evaluate(
    (urls) => Promise.all(urls.map(async (url) => (await (await fetch(url)).text()).includes('<main'))),
    pages.map((file) => host.url + addressOf(file)),
  );
  expect(pages.filter((_, index) => !stored[index])).toEqual([]);

  await visit(page, `${host.url}en/lessons/cards?from=mail#content`);
  await expect(page).toHaveURL(`${host.url}en/lessons/cards/?from=mail#content`);
  await answerAs('right', page.locator('[data-scenario]:visible').first(), byTouch);
  await page.goto(host.url);
  await expect(page).toHaveURL(`${host.url}de/`);
  expect(failed).toEqual([]);

  expect((await page.goto(`${host.url}de/schafkopf/`)).status()).toBe(404);
  await expect(page.getByRole('heading', { name: 'Vergeben!' })).toBeVisible();
}

async function switchTo(page, name) {
  await page.getByRole('button', { name: 'Menü' }).click();
  await page.getByRole('radio', { name }).check();
  await page.keyboard.press('Escape');
}

/** Ends with the server stopped. */
async function keepCards(page, host) {
  const stored = () =>
    page.evaluate(async () => {
      const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return requests.flat().flatMap(({ url }) => /cards\/(\w+\.json|.*E7\.svg)/.exec(url)?.[1] ?? []);
    });
  const spitz = (pattern) =>
    page.evaluate(async (url) => (await fetch(url)).text(), `${host.url}cards/${pattern}-E7.svg`);
  expect(await stored()).toEqual(['tell.json']);
  await switchTo(page, 'Bayerisch');
  await expect.poll(stored).toEqual(['tell.json', 'bavarian.json']);

  await host.stop();
  expect(await spitz('bavarian')).toBe(readFileSync(join(SITE, 'cards/bavarian-E7.svg'), 'utf8'));
  await switchTo(page, 'Salzburger');
  await expect(page.getByText('noch nicht auf dem Gerät')).toBeVisible();
  expect(await spitz('salzburg')).toBe(readFileSync(join(SITE, 'cards/E7.svg'), 'utf8'));
  await page.getByRole('alert').getByRole('button').click();
  await switchTo(page, 'Bayerisch');
}

async function updateInMidGame(page, host, second) {
  await visit(page, `${host.url}de/tafel/`);
  await page.getByRole('button', { name: /\+2/ }).first().click();
  await expect(standing(page)).toContainText(/ 2, .* 0\./);
  const score = await standing(page).textContent();
  const table = await page.context().newPage();
  await visit(table, `${host.url}de/table/`);

  await host.deploy(second);
  await lookForUpdate(page);
  await expect(offer(page)).toBeVisible({ timeout: 120_000 });
  await page.getByRole('button', { name: 'Neu laden' }).click();
  await expect(page.getByText('noch in einem anderen Tab offen')).toBeVisible();

  // The table's code and the bots' worker load only now, and the server no longer has them.
  await table.getByRole('button', { name: 'Später' }).click();
  await table.getByRole('button', { name: 'Platz nehmen' }).click();
  await expect(table.locator('[data-ready=true]')).toBeVisible();
  const game = await table.evaluate(() => localStorage.getItem('watten.practice'));
  expect(await releasesIn(table, host)).toEqual(['first']);
  await table.close();

  await host.stop();
  await Promise.all([page.waitForEvent('load'), page.getByRole('button', { name: 'Neu laden' }).click()]);
  await expect(standing(page)).toHaveText(score);
  await follow(page, 'Spielen');
  await expect(page.locator('[data-ready=true]')).toBeVisible();
  expect(await page.evaluate(() => localStorage.getItem('watten.practice'))).toBe(game);
  expect(await releasesIn(page, host)).toEqual(['second']);
  await expect(offer(page)).toHaveCount(0);
}

/** The next release differs only in its logo, which is at first missing from the upload. */
async function updateByClosing(page, host, folder) {
  const logo = join(folder, 'cards/logo.svg');
  const before = readFileSync(logo, 'utf8');
  const after = `${before}<!-- third -->`;
  const logoIn = (tab) => tab.evaluate(async (url) => (await fetch(url)).text(), `${host.url}cards/logo.svg`);
  writeFileSync(logo, after);
  writeServiceWorker(folder);
  writeFileSync(logo, before);
  await host.deploy(folder);
  const outcome = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((settled) => installing.addEventListener('statechange', () => settled(installing.state)));
  });
  expect(outcome).toBe('redundant');

  writeFileSync(logo, after);
  const [next] = await Promise.all([page.context().waitForEvent('serviceworker'), lookForUpdate(page)]);
  await expect(offer(page)).toBeVisible({ timeout: 120_000 });
  await page.reload();
  expect(await logoIn(page)).toBe(before);
  await page.close();

  // A tab that opened any sooner would race with the handover.
  await expect.poll(() => next.evaluate(() => self.serviceWorker.state)).toBe('activated');
  const tab = await page.context().newPage();
  await visit(tab, `${host.url}de/glossary/`);
  expect(await logoIn(tab)).toBe(after);
}

// One test, since each first visit downloads the whole site.
test('the site is stored on the first visit, and lives through two releases @patterns', async ({ page, host }) => {
  await firstVisit(page, `${host.url}de/`);
  await test.step('only the patterns in use are stored, and one stands in for another', () => keepCards(page, host));
  await test.step('every page, the trainer and the coach work with the server stopped', () =>
    workWithoutServer(page, host));
  const folder = secondRelease(test.info().outputPath('second'));
  await test.step('a new release waits for the reader, and breaks neither a Tafel nor a game', () =>
    updateInMidGame(page, host, folder));
  await test.step('a half-uploaded release is refused, and a whole one starts once all tabs are closed', () =>
    updateByClosing(page, host, folder));
});

test('an embed stores nothing', async ({ page, host }) => {
  await page.goto(`${host.url}de/embed/sheet/`);
  await expect(page.locator('header [data-pending]')).toHaveCount(0);
  const registrations = await page.evaluate(async () => {
    await new Promise((idle) => requestIdleCallback(() => setTimeout(idle, 2000)));
    return (await navigator.serviceWorker.getRegistrations()).length;
  });
  expect(registrations).toBe(0);
});

test('the browser accepts the manifest, and its icons exist', async ({ page, context, host }) => {
  await visit(page, `${host.url}en/`);
  const { errors, data, url } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  const { start_url, scope, icons } = JSON.parse(data);
  expect([errors, new URL(scope, url).href, new URL(start_url, url).href]).toEqual([[], host.url, `${host.url}en/`]);
  expect(icons).toHaveLength(3);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
});
