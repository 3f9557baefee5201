import { readFileSync } from 'node:fs';
import { audit, layoutShift } from './audit';
import { byTouch, expect, test, visit } from './fixtures';
import { guess } from './scenarios';

const links = JSON.parse(readFileSync('tests/fixtures/formats/links-1.json', 'utf8'));
const { stores } = JSON.parse(readFileSync('tests/fixtures/formats/backup-1.json', 'utf8'));

test.use({ reducedMotion: 'reduce' });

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

/** With the fonts cached, so that the layout shift does not depend on how busy the machine is. */
async function revisit(page, path) {
  await page.goto('/404.html');
  await page.evaluate(() => document.fonts.ready);
  await visit(page, path);
}

async function openFolds(page) {
  const closed = page.locator('details:not([open]) > summary:visible');
  while ((await closed.count()) > 0) await closed.first().click();
}

/** Each page, and something that shows once it is complete. */
const PAGES = {
  '': 'h1',
  'lessons/': 'h1',
  'glossary/': 'dt',
  'trainer/': 'h2',
  'trainer/dashboard/': '[data-dashboard]',
  'trainer/sprint/': 'main button',
  'trainer/quiz/#rules-1': 'main ol li',
  [`trainer/puzzle/#${links.puzzle.link}`]: '[data-ready=true]',
  'analysis/': 'table[aria-busy=false]',
  [`analysis/#${links.analysis.link}`]: 'text=Genauer hinschauen',
  'table/': '[data-ready=true]',
  [`table/review/#${links.partie.link}`]: '[data-table]',
  'tafel/': '[data-evening]',
  'referee/': 'h1',
  'rules/': 'h1',
  'rules/edit/': 'main input',
  'rules/sheet/': 'main h2',
  'rules/compare/': 'main h2',
  'clubs/beispiel/': 'main h2',
  'data/': 'h1',
};

for (const [path, complete] of Object.entries(PAGES)) {
  test(`/${path.slice(0, 24)} is accessible and holds still`, async ({ page }) => {
    await revisit(page, `/de/${path}`);
    await page.locator(complete).first().waitFor();
    expect.soft(await layoutShift(page)).toBeLessThan(0.05);
    await openFolds(page);
    await audit(page);
  });
}

// Between them these hold the kinds of task.
for (const lesson of ['schlag-und-trumpf', 'scoring', 'test-2', 'deuten', 'test-3']) {
  test(`the lesson ${lesson} is accessible with its verdicts`, async ({ page }) => {
    await revisit(page, `/en/lessons/${lesson}/`);
    expect.soft(await layoutShift(page)).toBeLessThan(0.05);
    const [first, ...others] = await page.locator('[data-scenario]:visible').all();
    await first.getByRole('button', { name: 'Hint' }).tap();
    for (const scenario of others) await guess(scenario, byTouch);
    await audit(page);
  });
}

test('the menu, a dialog and the 404 page are accessible', async ({ page }) => {
  await visit(page, '/de/table/');
  await page.getByRole('button', { name: 'Tafel und Hilfen' }).click();
  await audit(page);
  await visit(page, '/de/data/');
  await page.getByRole('button', { name: 'Menü' }).click();
  await audit(page);
  await page.goto('/nowhere/');
  await audit(page);
});
