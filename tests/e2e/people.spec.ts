import { PARTIEN } from '@/lib/play/practice/partien';
import { PRACTICE } from '@/lib/play/practice/record';
import { ERROR_COSTS, withErrors } from '@/lib/play/review/error-costs';
import { openPartie } from '@/lib/play/review/replay';
import { costsOf, shortPartie } from '../unit/play/review/examples';
import { expect, store, test, visit } from './fixtures';

test('a hidden style stays hidden until it is guessed, and then the calls show it', async ({ page }) => {
  await store(page, PRACTICE, shortPartie({ hidden: {} }));
  await visit(page, '/de/table/');
  const link = await page.getByRole('link', { name: 'Partie nachbesprechen' }).getAttribute('href');
  expect(openPartie(link.split('#')[1]).record.bot.style).not.toBe('bluffer');
  await page.getByRole('button', { name: 'Neue Partie' }).click();
  await expect(page.getByRole('main').getByRole('listitem')).toContainText('Anfänger · Geheim');

  await page.getByRole('button', { name: 'Stil erraten' }).click();
  await page.getByRole('radio', { name: /^Solide/ }).check();
  await page.getByRole('button', { name: 'Auflösen' }).click();
  await expect(page.getByRole('heading', { name: 'Nein, sie waren Bluffer' })).toBeFocused();
  await page.reload();
  const bluff = page.locator('[data-tell=raise]').first();
  await expect(bluff).toContainText('Solide tun das so gut wie nie.');
  await expect(bluff.locator('[data-card]')).toHaveCount(5);
  await bluff.getByRole('link', { name: 'Spiel 1, 1. Stich' }).click();
  await expect(page.locator('[data-narration]')).toContainText('Gegner links schafft aus');
});

test('the dashboard goes through a Partie, shows the trend and leads to the costliest habit’s drill', async ({
  page,
}) => {
  const record = shortPartie({ startedAt: 9 });
  const earlier = [0.3, 0.28, 0.33, 0, 0].map((cost, at) => costsOf(at, ['lead', cost / 3], ['wrong-go', 0.05]));
  await store(page, PARTIEN, [record]);
  // The coach was interrupted after one of its two games.
  await store(
    page,
    ERROR_COSTS,
    withErrors(earlier, record, (game) => (game === 1 ? [] : undefined)),
  );
  await visit(page, '/de/trainer/dashboard/');
  await expect(page.locator('[data-area=bidding] rect[data-waiting=false]')).toHaveCount(6);
  await expect(page.locator('[data-area=bidding]')).toContainText('Noch kein klarer Trend.');
  await expect(page.locator('[data-area=cards]')).toContainText('Du wirst besser.');
  await expect(page.locator('[data-habit=wrong-go]')).toContainText('3-mal in den letzten 3 Partien');
  await page.getByRole('link', { name: 'Das üben' }).click();
  await expect(page).toHaveURL(/trainer\/hold/);
});
