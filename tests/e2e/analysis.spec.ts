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
