import { test as base, expect } from '@playwright/test';

/** Every test also fails on an uncaught error in the page. */
export const test = base.extend({
  page: async ({ page }, provide) => {
    const errors = [];
    page.on('pageerror', (error) => errors.push(error.message));
    await provide(page);
    expect(errors).toEqual([]);
  },
});

export { expect };

/** Opens a page and waits until it answers to input. */
export async function visit(page, path) {
  await page.goto(path);
  await expect(page.locator('[data-pending], [data-deferred]')).toHaveCount(0);
}

export async function chooseRegion(page, name) {
  await visit(page, '/de/rules/');
  const region = page.getByRole('button', { name: new RegExp(`^${name}`) }).first();
  await region.click();
  await expect(region).toHaveAttribute('aria-pressed', 'true');
}

export const byMouse = (target) => target.click();
export const byTouch = (target) => target.tap();

/** Reaches the target with Tab alone, as someone without a pointer must. */
export async function byKeyboard(target) {
  await expect(target).toBeEnabled();
  const { keyboard } = target.page();
  const direction = () =>
    target.evaluate((element) => {
      if (element === document.activeElement) return null;
      const isAhead = document.activeElement.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
      return isAhead ? 'Tab' : 'Shift+Tab';
    });
  for (let presses = 0, key; (key = await direction()); presses++) {
    expect(presses, 'the target can be reached with Tab').toBeLessThan(80);
    await keyboard.press(key);
  }
  await keyboard.press('Enter');
}
