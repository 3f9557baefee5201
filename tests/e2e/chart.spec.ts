import { expect, storeRules, test, visit } from './fixtures';

test('the chart follows the chosen spot, shows example hands, and drills that spot', async ({ page }) => {
  await storeRules(page, 'suedtirol');
  await visit(page, '/de/trainer/chart/#seat=3&tricks=1-0&score=4-2');
  await page.locator('input[value=answer]').check();
  await page.getByRole('group', { name: 'Stiche der Gegner' }).getByRole('radio', { name: '1' }).check();
  const address = '#ask=answer&seat=3&tricks=1-1&value=2&score=4-2';
  await expect(page).toHaveURL(new RegExp(`${address}$`));
  await expect(page.getByRole('rowheader').first()).toHaveText(/^2 × Guter\/.?Rechter$/);

  await page.locator('table[aria-busy=false] [data-hands="high middle"] [data-action=hold]').first().click();
  await expect(page.locator('dialog [data-example]')).toHaveCount(3);
  await page.getByRole('dialog').getByRole('button', { name: 'Üben' }).click();
  const exercise = page.locator('[data-kind=HoldOrGo][data-ready=true]');
  await expect(exercise).toContainText('Übung 1');
  await exercise.locator('[data-option=hold]').click();
  await expect(exercise.locator('[data-verdict]')).toBeVisible();
  const verdict = await exercise.locator('[data-verdict]').textContent();
  await page.reload();
  await expect(exercise.locator('[data-verdict]')).toHaveText(verdict);
  await exercise.getByRole('button', { name: 'Weiter' }).click();
  await expect(exercise).toContainText('Übung 2');
  await expect(exercise.locator('[data-verdict]')).toHaveCount(0);
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(`${address}$`));
  await expect(page.locator('table[aria-busy=false]')).toBeVisible();
});
