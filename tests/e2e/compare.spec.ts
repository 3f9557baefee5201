import { byMouse, expect, storeRules, test, visit } from './fixtures';
import { solveByTrying } from './scenarios';

test('a Bavarian guest in Tyrol sees what differs, with examples, and takes the quiz @desktop', async ({ page }) => {
  await storeRules(page, 'bayern');
  await visit(page, '/de/rules/compare/');
  await page.getByRole('combobox', { name: 'Bei euch' }).selectOption('tirol');
  await expect(page.getByRole('heading', { name: /^\d+ Unterschiede/ })).toBeVisible();
  await page.reload();
  await expect(page.getByRole('combobox', { name: 'Bei euch' })).toHaveValue('tirol');
  await expect(page.getByText('Der Weli ist immer der kleinste Trumpf')).toBeVisible();
  await page.getByText('Ein Beispiel').nth(2).click();
  await expect(page.getByText('Der Weli ist bei 32 Karten nicht dabei.')).toBeVisible();

  const questions = parseInt(await page.getByText(/^\d+ Fragen/).textContent());
  await page.getByRole('button', { name: 'Quiz starten' }).click();
  let right = 0;
  for (let index = 0; index < questions; index++)
    if (await solveByTrying(page.locator(`[data-scenario="${index}"]`), byMouse)) right++;
  await expect(page.getByRole('heading', { name: new RegExp(`\\b${right} von ${questions} richtig`) })).toBeVisible();
});
