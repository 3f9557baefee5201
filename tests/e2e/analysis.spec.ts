import { PRESETS } from '@/lib/house/settings/presets';
import { ANALYSIS_LINK, nothingEntered } from '@/lib/play/analysis/entered-position';
import { writeLink } from '@/lib/storage/link';
import { layoutShift } from './audit';
import { expect, test, visit } from './fixtures';

const panel = (page, title) => page.locator('section', { has: page.getByRole('heading', { name: title }) });

async function enterHand(page) {
  await visit(page, '/de/analysis/');
  const deck = page.getByRole('group', { name: 'Deine Karten' }).first();
  for (const name of ['Herz-König', 'Laub-Ober', 'Herz-Ober', 'Laub-Neuner', 'Schell-Achter']) {
    await deck.getByRole('button', { name, exact: true }).click();
  }
  await expect(panel(page, 'Welcher Schlag?')).toContainText('Am besten ist Schlag Ober');
  await page.getByRole('radio', { name: 'Ober' }).check();
  await page.getByRole('radio', { name: 'Laub' }).check();
}

test.describe('with the full coach', () => {
  test.use({ isHurried: false });

  test('a tapped-in situation gets advice on every card and the bid, and its link opens elsewhere @desktop', async ({
    page,
    browser,
  }) => {
    await enterHand(page);
    await panel(page, 'Welche Karte?').getByText('Genauer hinschauen').click();
    await expect(panel(page, 'Welche Karte?').locator('[data-action]')).toHaveCount(5);
    const bid = panel(page, 'Und das Gebot?');
    await expect(bid).toContainText('Solche Spiele gewinnt ihr');

    await expect(bid.locator('[data-reasons]')).toContainText('Mit dem Maxi hast du einen sicheren Stich');
    await expect(page.locator('[data-table] [data-card="HK"]')).toHaveAttribute('data-lit');

    const elsewhere = await browser.newPage();
    await elsewhere.goto(page.url());
    await expect(panel(elsewhere, 'Und das Gebot?')).toHaveText(await bid.textContent());
    await elsewhere.close();
  });
});

test('an impossible entry is refused with its cause and stays editable', async ({ page }) => {
  await enterHand(page);
  const call = (group, who) => page.getByRole('group', { name: group }).getByRole('button', { name: who }).click();
  await call('Wer schafft aus?', 'Du');
  await call('Wer nimmt an?', 'Gegner links');
  await call('Wer schafft aus?', 'Partner');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Wer zuletzt ausgeschafft hat, muss warten');
  await page.getByRole('button', { name: 'Zurück: Ausschaffen' }).click();
  await expect(panel(page, 'Welche Karte?')).toBeVisible();
});

test('a seat that the moves do not fit is held back, and the entry is kept', async ({ page }) => {
  await enterHand(page);
  await page.getByRole('group', { name: 'Wer schafft aus?' }).getByRole('button', { name: 'Du' }).click();
  const address = page.url();
  await page.getByRole('radio', { name: 'Geber', exact: true }).check();
  await expect(page.getByText('Das passt nicht zum bisherigen Spiel.')).toBeInViewport();
  await page.getByRole('button', { name: 'Doch nicht ändern' }).click();
  await expect(page.getByRole('radio', { name: 'Vorhand', exact: true })).toBeChecked();
  expect(page.url()).toBe(address);
});

test('a cut-off link says so, and the heat map is there all the same', async ({ page }) => {
  await visit(page, '/de/analysis/#1.120.abc');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('abgeschnitten');
  await expect(panel(page, 'Ab wann annehmen?').locator('tbody td').first()).toHaveText(/^\d+$/);
});

test('a link opens at its advice and holds still, even if the coach is late @both', async ({ page }) => {
  const { position, opponent } = nothingEntered(PRESETS.standard);
  const dealt = { ...position, hand: ['HK', 'LO', 'HO', 'L9', 'S8'], schlag: 'O', trumpf: 'L' };
  // The fonts are not under test.
  await page.goto('/404.html');
  await page.evaluate(() => document.fonts.ready);
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.context().route(/turbopack-worker/, (route) => released.then(() => route.continue()));
  await page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (window.firstFooterTop = document.querySelector('footer').offsetTop)),
  );
  await visit(page, `/de/analysis/#${writeLink(ANALYSIS_LINK, { position: dealt, opponent })}`);
  await expect(page.getByText('Der Coach rechnet').first()).toBeInViewport();
  // The footer of the loading page would count as shifted if the scroll came in the same frame as the content.
  expect(await page.evaluate(() => window.firstFooterTop - scrollY - innerHeight)).toBeGreaterThan(0);
  release();
  await expect(page.locator('table[aria-busy=false]')).toBeVisible();
  await expect(page.getByText('Genauer hinschauen')).toHaveCount(2);
  expect(await layoutShift(page)).toBeLessThan(0.005);
});
