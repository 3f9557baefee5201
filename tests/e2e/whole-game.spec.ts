import { PUZZLE_LINK } from '@/lib/learning/puzzles/link';
import { writeLink } from '@/lib/storage/link';
import { THREE_KRITISCHE } from '../unit/learning/puzzles/whole-game-example';
import { violations } from './audit';
import { byKeyboard, expect, test, visit } from './fixtures';
import { optionIn } from './scenarios';

const NOON = Date.parse('2026-12-24T12:00Z');

test('a whole game outlasts a reload, ends in a rated timeline, and comes back as a review', async ({ page }) => {
  const decision = page.locator('[data-deciding=true]');
  const moments = page.locator('[data-timeline] li button');
  await page.clock.setFixedTime(NOON);
  await visit(page, `/de/trainer/puzzle/#${writeLink(PUZZLE_LINK, THREE_KRITISCHE)}`);
  await optionIn(decision, 'stay').tap();
  await expect(page.getByRole('figure', { name: '1. Stich an dich' })).toBeVisible();

  await page.reload();
  await expect(page.getByRole('figure', { name: '1. Stich an dich' })).toBeVisible();
  await byKeyboard(optionIn(decision, 'stay'));
  await byKeyboard(optionIn(decision, 'go'));

  await expect(moments).toHaveCount(4);
  await expect(moments.nth(2)).toHaveAccessibleName(/deine Wahl: falsch/);
  await expect(page.getByText(/Deine Wertung sinkt\sum\s\d+/)).toBeVisible();
  await moments.last().tap();
  await expect(moments.last()).toHaveAccessibleName(/^3\.\sStich.*\d,\d$/);
  await expect(page.locator('[data-verdict]')).toContainText('Dazu kam es nicht.');
  expect(await violations(page, ['wcag2a', 'wcag2aa'])).toEqual([]);

  await page.clock.setFixedTime(NOON + 3_600_000);
  await visit(page, '/de/trainer/review/');
  await expect(decision).toContainText('Wiederholung · Ein ganzes Spiel');
  await expect(page.locator('[data-scenario]')).not.toHaveAttribute('data-scenario', THREE_KRITISCHE.id);
});
