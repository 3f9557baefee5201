import { PRESETS } from '@/lib/house/settings/presets';
import { PARTIE_LINK, PRACTICE, withStep } from '@/lib/play/practice/record';
import { writeLink } from '@/lib/storage/link';
import { packFor, stepsOf } from '../unit/engine/rounds';
import { SURE } from '../unit/play/review/examples';
import { expect, store, test, visit } from './fixtures';

const rules = PRESETS.bayern;
const game = (line) => ({ pack: packFor(rules, SURE), steps: stepsOf(line) });
/** Short games, since the coach weighs every moment. In the first, the player gives up with all three Kritische. */
const record = {
  startedAt: 1,
  rules,
  bot: { strength: 'beginner', style: 'stubborn' },
  firstDealer: 3,
  games: [
    game('schlag:8 trumpf:L 1:raise 0:go'),
    game('schlag:8 trumpf:L HK H7 HU HO 0:raise 3:go'),
    { ...game(''), steps: [] },
  ],
};
const link = writeLink(PARTIE_LINK, record);

const addressOf = (fragment) => `/de/table/review/#${fragment}`;

const trainingIn = (page) => page.evaluate(() => JSON.parse(localStorage.getItem('watten.training'))?.data ?? null);

test('a Partie is stepped through and graded, and only own mistakes join the reviews', async ({ page }) => {
  const costliest = page.getByRole('button', { name: /^Dein teuerster Fehler/ });
  await visit(page, addressOf(link));
  await expect(page.getByRole('heading', { name: /^Spiel 2:/ })).toBeVisible();
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(page.locator('[data-table] [data-card]')).toHaveCount(20);
  await page.getByRole('button', { name: 'Nächster Schritt' }).click();
  await expect(page.locator('[data-narration]')).toContainText(/Schlag/);

  const chart = page.locator('[data-chart]');
  await expect(chart).toBeVisible();
  await chart.click({ position: { x: (await chart.boundingBox()).width - 4, y: 30 } });
  await expect(page.locator('[data-narration]')).toContainText(/schreib(t|en) \d/);
  await page.getByRole('slider').press('Home');
  await expect(page.locator('[data-narration]')).toContainText('dann wird gegeben');
  await expect(costliest).toBeVisible();
  expect(await trainingIn(page)).toBeNull();

  await store(page, PRACTICE, record);
  await page.reload();
  await expect(costliest).toBeVisible();
  await costliest.click();
  await expect(page.getByText('Kommt im Training zur Wiederholung.').first()).toBeVisible();
  const training = await trainingIn(page);
  expect(training.reviews.length).toBeGreaterThan(0);
  expect(training.ratings.play.count).toBe(0);

  const place = await page.getByRole('main').ariaSnapshot();
  await page.getByRole('link', { name: 'In der Analyse öffnen' }).first().click();
  await expect(page).toHaveURL(/analysis/);
  await expect(page.getByText(/Solche Spiele gewinnt ihr/).first()).toBeInViewport();
  await page.goBack();
  await expect.poll(() => page.getByRole('main').ariaSnapshot()).toBe(place);
  await page.reload();
  await expect.poll(() => page.getByRole('main').ariaSnapshot()).toBe(place);
  expect(await trainingIn(page)).toEqual(training);

  await visit(page, `/de/trainer/puzzle/#${training.reviews[0].link}`);
  await expect(page.locator(`[data-theme=${training.reviews[0].theme}]`)).toBeVisible();
});

test('a Partie that leaves the table is kept with its review, and can be resumed', async ({ page }) => {
  const atTable = () => page.evaluate((key) => JSON.parse(localStorage.getItem(key)).data, PRACTICE.key);
  await store(page, PRACTICE, record);
  await visit(page, '/de/table/');
  await page.getByRole('button', { name: 'Tafel und Hilfen' }).click();
  await page.getByRole('button', { name: 'Neue oder frühere Partie' }).click();
  await page.getByRole('link', { name: 'Nachbesprechen' }).click();
  await expect(page.getByRole('heading', { name: /^Spiel 2:/ })).toBeVisible();
  expect(await atTable()).toBeNull();
  await visit(page, '/de/table/');
  await page.getByRole('button', { name: 'Weiterspielen' }).click();
  expect((await atTable()).games).toHaveLength(3);
});

test('a bad link names its cause, and so does a coach that fails', async ({ page, context }) => {
  const alert = page.locator('main').getByRole('alert');
  await visit(page, addressOf(link).slice(0, -20));
  await expect(alert).toContainText('abgeschnitten');
  await visit(page, addressOf(writeLink(PARTIE_LINK, withStep(record, 'HK'))));
  await expect(alert).toContainText(/Spiel 3 nicht nach den Regeln.*Schritt 1: „HK“/);

  await context.addInitScript(() => {
    window.Worker = class extends EventTarget {
      postMessage = () => setTimeout(() => this.dispatchEvent(new Event('error')));
      terminate() {}
    };
  });
  await visit(page, addressOf(link));
  await page.reload();
  await expect(alert.first()).toContainText('Der Coach konnte nicht rechnen');
  await expect(page.locator('[data-table] [data-card]')).toHaveCount(20);
});
