import { readFileSync } from 'node:fs';
import { addressOf, pagesOf } from '@/scripts/site-files';
import { audit, layoutShift } from './audit';
import { byTouch, expect, visit } from './fixtures';
import { SITE, test, watch } from './hosting';
import { answerAs, newKindsOn } from './scenarios';

const links = JSON.parse(readFileSync('tests/fixtures/formats/links-1.json', 'utf8'));
const { stores } = JSON.parse(readFileSync('tests/fixtures/formats/backup-1.json', 'utf8'));

// A returning reader with a club's own rules sees the most on every page.
test.beforeEach(({ page }) =>
  page.addInitScript(
    (all) =>
      Object.entries(all).forEach(
        ([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, JSON.stringify(value)),
      ),
    stores,
  ),
);

/** So that the layout shift does not depend on how busy the machine is. */
async function cacheFonts(page, host) {
  await page.goto(`${host.url}404.html`);
  await page.evaluate(() => document.fonts.ready);
}

async function openFolds(page) {
  const closed = page.locator('details:not([open]) > summary:visible');
  while ((await closed.count()) > 0) await closed.first().click();
}

/** Each page, and something that shows once it is complete. */
const PAGES = {
  '': 'h1',
  'lessons/': 'h1',
  'friday/': 'main ol',
  'crib/': 'main h2',
  'glossary/': 'dt',
  'trainer/': 'h2',
  'trainer/dashboard/': '[data-dashboard]',
  'trainer/chart/': 'table[aria-busy=false]',
  'trainer/sprint/': 'main button',
  'trainer/quiz/#rules-1': 'main ol li',
  [`trainer/puzzle/#${links.puzzle.link}`]: '[data-ready=true]',
  [`analysis/#${links.analysis.link}`]: 'text=Genauer hinschauen',
  'table/': '[data-ready=true]',
  [`table/review/#${links.partie.link}`]: '[data-table]',
  'tafel/': '[data-evening]',
  'referee/': 'h1',
  // Not next to the other analysis: a change of the fragment alone would load nothing.
  'analysis/': 'table[aria-busy=false]',
  'rules/': 'h1',
  'rules/edit/': 'main input',
  'rules/sheet/': 'main h2',
  'rules/compare/': 'main h2',
  'clubs/beispiel/': 'main h2',
  'tournament/': 'main input',
  'data/': 'h1',
};

/** Lessons and drills share their code, so one of each stands for the rest. */
const kindOf = (path) => path.replace(/#.*/, '').replace(/(lessons|trainer)\/(?!quiz|dash|chart).+\//, '$1/*');

function kindsLeft() {
  const paths = pagesOf(SITE).flatMap((file) => (file.startsWith('en/') ? addressOf(file.slice(3)) : []));
  const kinds = new Map(paths.map((path) => [kindOf(path), path]));
  for (const path of Object.keys(PAGES)) kinds.delete(kindOf(path));
  return kinds.values();
}

// One tab for all, since a page loads in half the time once the scripts are cached.
test('each kind of page is accessible, holds still, and stays on the site and within its policy', async ({
  page,
  host,
}) => {
  const faults = await watch(page, host);
  await cacheFonts(page, host);
  for (const [path, complete] of Object.entries(PAGES)) {
    await test.step(`/${path.slice(0, 24)}`, async () => {
      await visit(page, `${host.url}de/${path}`);
      await page.locator(complete).first().waitFor();
      expect.soft(await layoutShift(page), path).toBeLessThan(0.05);
      await openFolds(page);
      await audit(page);
    });
  }
  for (const path of kindsLeft()) await visit(page, `${host.url}en/${path}`);
  expect(faults).toEqual([]);
});

test('lessons are accessible with their hints and verdicts', async ({ page, host }) => {
  await cacheFonts(page, host);
  const met = new Set();
  // Between them these hold the boards.
  for (const lesson of ['schlag-und-trumpf', 'scoring', 'test-2', 'deuten', 'test-3']) {
    await test.step(lesson, async () => {
      await visit(page, `${host.url}en/lessons/${lesson}/`);
      expect.soft(await layoutShift(page), lesson).toBeLessThan(0.05);
      const [hinted, ...scenarios] = await newKindsOn(page, met);
      await hinted.getByRole('button', { name: 'Hint' }).tap();
      for (const [index, scenario] of scenarios.entries())
        await answerAs(index % 2 ? 'right' : 'wrong', scenario, byTouch);
      await audit(page);
    });
  }
});

test('the menu, a dialog and the 404 page are accessible', async ({ page, host }) => {
  await visit(page, `${host.url}de/table/`);
  await page.getByRole('button', { name: 'Tafel und Hilfen' }).click();
  await audit(page);
  await visit(page, `${host.url}de/data/`);
  await page.getByRole('button', { name: 'Menü' }).click();
  await audit(page);
  await page.goto(`${host.url}nowhere/`);
  await audit(page);
});
