import { byMouse, expect, test, visit } from './fixtures';
import { answer, finishLesson, optionIn } from './scenarios';

test('finishes the lesson on signs while they are acted out', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await visit(page, '/de/lessons/deuten/');
  await finishLesson(page, byMouse);
});

test('with reduced motion the signs stand still, and picking them moves nothing', async ({ page }) => {
  await visit(page, '/en/lessons/deuten/');
  const scenario = page.locator('[data-scenario=give-your-signs]');
  const top = () => optionIn(scenario, 'HK-1').evaluate((button) => button.offsetTop);
  await expect(scenario.getByText('No sign')).toBeVisible();
  const before = await top();
  expect(await answer(scenario, ['S7-1', 'rechte-1', 'linke-1'], byMouse)).toBe('right');
  await expect(scenario.getByRole('img', { name: /wink|shoulder/ })).toHaveCount(3);
  expect(await top()).toBe(before);
});
