import { expect, test, visit } from './fixtures';

test('the glossary finds an entry by a regional word, however it is typed', async ({ page }) => {
  await visit(page, '/de/glossary/');
  await page.getByRole('searchbox').fill(' soacher');
  await expect(page.getByRole('term')).toHaveText(['Spitz']);
  await page.getByRole('searchbox').fill('Schoenere');
  await expect(page.getByRole('term').first()).toHaveText('Schönere');
});

test('a term in a lesson opens its entry in place', async ({ page }) => {
  await visit(page, '/de/lessons/schlag-und-trumpf/');
  await page.getByRole('button', { name: 'die Rechte', exact: true }).first().click();
  await expect(page.getByRole('dialog')).toContainText('Hauptschlag');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
