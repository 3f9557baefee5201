import { PRACTICE } from '@/lib/play/practice/record';
import { recordOf } from '../unit/play/review/examples';
import { expect, store, test, visit } from './fixtures';

test('facing a raise, the player asks the partner, and the answer survives a reload', async ({ page }) => {
  const preset = { deuten: 'forbidden', talk: ['strength'] };
  await store(page, PRACTICE, recordOf('schlag:U trumpf:L 1:raise', { preset }));
  await visit(page, '/de/table/');
  const question = page.getByRole('button', { name: 'Wie gut bist du?' });
  await question.click();
  const told = page.getByText('Dein Partner: „Genug.“');
  await expect(told).toBeVisible();
  await page.reload();
  await expect(told).toBeVisible();
  await expect(question).toHaveCount(0);
  await expect(page.locator('[data-step=hold]')).toBeVisible();
});
