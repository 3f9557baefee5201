import { byMouse, expect, test, visit } from './fixtures';
import { NEXT, answer } from './scenarios';

test('a newcomer answers a first question, is told why, and picks a region @both', async ({ page }) => {
  await page.goto('/');
  await expect(page).toHaveURL('/de/');
  const opener = page.locator('[data-scenario=opener]');
  await expect(opener.locator('button[data-card]')).toHaveCount(4);
  for (const card of await opener.locator('button[data-card]').all())
    await expect(card).toBeInViewport({ ratio: 0.95 });
  expect(await answer(opener, ['LA'], byMouse)).toBe('wrong');
  await expect(opener.getByRole('status')).toContainText('Die Laub-Sau ist ein gewöhnlicher Trumpf');
  await opener.getByRole('button', { name: NEXT }).click();
  await expect(page.getByRole('heading', { name: 'Wo spielst du?' })).toBeFocused();
  await page.getByRole('button', { name: /^Bayern/ }).click();
  await page.reload();
  await expect(page.getByRole('link', { name: 'Deine Regeln: Bayern' })).toBeVisible();
});

test('"Weiß ich nicht" keeps the general rules and offers five questions', async ({ page }) => {
  await visit(page, '/de/');
  await page.getByRole('button', { name: /^Weiß ich nicht/ }).click();
  await expect(page.locator('section', { hasText: /^Fünf Fragen/ }).getByRole('listitem')).toHaveCount(5);
  await expect(page.getByRole('link', { name: 'Deine Regeln: Grundregeln' })).toBeVisible();
});

test.describe('in an Italian browser', () => {
  test.use({ locale: 'it-IT' });

  test('the site opens in English, and the menu switches language in place', async ({ page }) => {
    await page.goto('/');
    await expect(page).toHaveURL('/en/');
    await visit(page, '/en/lessons/cards/');
    await page.getByRole('button', { name: 'Menu' }).click();
    await page.getByRole('link', { name: 'Deutsch' }).click();
    await expect(page).toHaveURL('/de/lessons/cards/');
    await expect(page.locator('html')).toHaveAttribute('lang', 'de');
  });
});

test('an unknown address gets a 404 that leads on', async ({ page }) => {
  expect((await page.goto('/de/lessons/schafkopf/')).status()).toBe(404);
  await page.getByRole('link', { name: 'Zu den Lektionen' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Der Kurs');
});
