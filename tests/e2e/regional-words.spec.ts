import { expect, storeRules, test, visit } from './fixtures';

const LESSON = '/de/lessons/schlag-und-trumpf/';

test('a Bavarian reads Bavarian words from the first paint, and finds the others in the glossary @patterns', async ({
  page,
}) => {
  await storeRules(page, 'bayern');
  await page.route('**/_next/**/*.js', (route) => route.abort());
  await page.goto(LESSON);
  await expect(page.getByRole('heading', { name: 'Der Haube und die Linken', exact: true })).toBeVisible();
  await page.unrouteAll();

  await visit(page, LESSON);
  await expect(page.locator('main')).not.toContainText(/Laub|Rechte/);
  await expect(page.locator('[data-scenario=two-linke]').getByRole('button', { name: /Gras-Neuner/ })).toBeVisible();
  await page.getByRole('button', { name: 'der Haube', exact: true }).first().click();
  await expect(page.getByRole('dialog', { name: 'der Haube' })).toContainText('In Tirol und Südtirol: der Rechte');

  await visit(page, '/de/lessons/annehmen-oder-aufgeben/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Halten oder gehen');
  await expect(page).toHaveTitle('Halten oder gehen · Watten');

  await visit(page, '/de/glossary/');
  await page.getByRole('searchbox').fill('gestrichen');
  await page.reload();
  await expect(page.getByRole('searchbox')).toHaveValue('gestrichen');
  await expect(page.getByRole('term')).toHaveText(['gespannt']);
});
