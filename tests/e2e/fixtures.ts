import { test as base, expect } from '@playwright/test';
import { ACTIVE_RULES, choosePreset } from '@/lib/house/stores/active-rules';

/** Runs before the page: see app/_platform/browser/surroundings.ts. */
function surround({ isHurried, hasFullCoach }) {
  // The tab's name outlasts a reload, so each load deals other cards, and each run the same.
  window.name = String(Number(window.name) + 1);
  let state = Math.imul(Number(window.name), 0x9e3779b9);
  window.wattenSurroundings = {
    random: () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32,
    ...(isHurried && {
      coaching: hasFullCoach ? {} : { quick: true },
      pauses: { setTimeout: (then) => setTimeout(then), clearTimeout: (timer) => clearTimeout(timer) },
    }),
  };
}

/** Every test has seeded deals, no pauses and a quick coach, and also fails on an uncaught error in the page. */
export const test = base.extend({
  isHurried: [true, { option: true }],
  // A quick verdict may be too rough to reject a call, so a test that needs a wrong call asks for this.
  hasFullCoach: [false, { option: true }],
  context: async ({ context, isHurried, hasFullCoach }, provide) => {
    await context.addInitScript(surround, { isHurried, hasFullCoach });
    await provide(context);
  },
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

/** Puts data on the device, for the pages that are opened from now on. */
export async function store(page, { key, version }, data) {
  if (page.url() === 'about:blank') await page.goto('/cards/logo.svg');
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify({ version, data })]);
}

/** As if the reader had chosen this preset, or a club's rules made from it. */
export function storeRules(page, preset, club = {}) {
  return store(page, ACTIVE_RULES, { ...choosePreset(preset), ...club });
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
