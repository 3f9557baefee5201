import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { byTouch, chooseRegion, expect, test, visit } from './fixtures';
import { finishLesson } from './scenarios';

const { lessons } = parse(readFileSync('content/course.yaml', 'utf8'));

test.use({ reducedMotion: 'reduce' });

// Each language under other rules, so that more branches are walked.
for (const [locale, region] of [
  ['de', 'Bayern'],
  ['en', 'Südtirol, blind'],
]) {
  for (const { id } of lessons) {
    test(`finishes ${locale}/${id} @course`, async ({ page }) => {
      await chooseRegion(page, region);
      await visit(page, `/${locale}/lessons/${id}/`);
      await finishLesson(page, byTouch);
    });
  }
}

test('the short path follows the reader’s rules', async ({ page }) => {
  const path = page.locator('section', { hasText: 'Am Freitag wird gespielt' }).getByRole('link');
  await visit(page, '/de/lessons/');
  await expect(path.filter({ hasText: 'Kritischen' })).toHaveCount(1);
  await chooseRegion(page, 'Tirol');
  await visit(page, '/de/lessons/');
  await expect(path.filter({ hasText: 'Kritischen' })).toHaveCount(0);
  await expect(path.filter({ hasText: /zugeben/i })).toHaveCount(1);
});
