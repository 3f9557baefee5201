import { beginRules } from './editing';
import { expect, test, visit } from './fixtures';
import { NEXT, optionIn } from './scenarios';

/** Two taps 200 ms apart by the page's clock, the second once `appeared` holds. Gives how many reached a control. */
async function doubleTap(target, appeared) {
  const page = target.page();
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 10_000);
  const reached = await page.evaluateHandle(() => {
    const controls = [];
    addEventListener('click', ({ target }) => controls.push(target.closest('a, button, label, dialog > *')), true);
    return controls;
  });
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await page.clock.runFor(200);
  await appeared();
  await page.touchscreen.tap(x + width / 2 + 8, y + height / 2 + 5);
  await page.clock.resume();
  return reached.evaluate((controls) => controls.filter((each) => each?.matches('a, button, label')).length);
}

test.use({ isHurried: false });
test.beforeEach(({ page }) => page.clock.install());

test('the Tafel writes one game, and its stepper counts both taps', async ({ page }) => {
  await visit(page, '/de/tafel/');
  const more = page.getByRole('group', { name: 'Das Spiel zählt' }).getByRole('button', { name: 'Mehr' });
  expect(await doubleTap(more, () => expect(page.getByRole('button', { name: 'Wir +3' })).toBeVisible())).toBe(2);
  const standing = page.getByRole('main').getByRole('status').first();
  const write = page.getByRole('button', { name: 'Wir +4' });
  expect(await doubleTap(write, () => expect(standing).toContainText('Wir 4'))).toBe(1);
  await expect(standing).toContainText('Wir 4, Die anderen 0');
});

test('"Weiter" in the trainer leaves the next puzzle unanswered', async ({ page }) => {
  await visit(page, '/de/trainer/hold/');
  await optionIn(page, 'hold').tap();
  const next = page.getByRole('button', { name: NEXT });
  expect(await doubleTap(next, () => expect(page.locator('[data-verdict]')).toHaveCount(0))).toBe(1);
  await expect(page.locator('[data-ready=true]')).toBeVisible();
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
});

test('"Weiter" in the editor goes one step and decides nothing', async ({ page }) => {
  await beginRules(page, 'Doppelt', 'bayern');
  const next = page.getByRole('button', { name: /^Weiter/ });
  const heading = await page.getByRole('heading', { level: 2 }).first().textContent();
  expect(await doubleTap(next, () => expect(page.getByRole('heading', { name: heading })).toHaveCount(0))).toBe(1);
  const [{ draft }] = await page.evaluate(() => JSON.parse(localStorage.getItem('watten.rule-sets')).data);
  expect(draft.decided).toEqual([]);
});

test('a dialog that opens under the finger stays open', async ({ page }) => {
  await visit(page, '/de/');
  const menu = page.getByRole('dialog', { name: 'Menü' });
  expect(await doubleTap(page.getByRole('button', { name: 'Menü' }), () => expect(menu).toBeVisible())).toBe(1);
  await expect(menu).toBeVisible();
  await page.touchscreen.tap(10, 700);
  await expect(menu).toHaveCount(0);
});
