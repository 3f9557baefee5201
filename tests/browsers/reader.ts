import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { By } from 'selenium-webdriver';

const PATIENCE_MS = 60_000;

/** A string is a CSS selector. */
export const button = (text) => By.xpath(`//*[self::button or self::a][normalize-space()="${text}"]`);

/** What a reader does, on top of WebDriver, which waits for nothing by itself. */
export function readerOf(driver, site, folder) {
  const all = (target) => driver.findElements(typeof target === 'string' ? By.css(target) : target);
  const until = (what, holds) => driver.wait(() => holds().catch(() => false), PATIENCE_MS, `Waited for ${what}`);
  const text = (selector) => driver.executeScript('return document.querySelector(arguments[0]).textContent', selector);
  const find = (target) => until(target, async () => (await all(target))[0]);

  async function press(element) {
    await driver.executeScript('arguments[0].scrollIntoView({ block: "center", behavior: "instant" })', element);
    await element.click();
    // Lets the double-tap guard pass.
    await driver.sleep(500);
    return true;
  }

  return {
    all,
    find,
    text,
    until,
    press,
    async picture(name) {
      // Lets animations end.
      await driver.sleep(500);
      writeFileSync(join(folder, `${name}.png`), await driver.takeScreenshot(), 'base64');
    },
    run: (script, ...args) => driver.executeScript(script, ...args),
    tap: (target) =>
      until(`a tap on ${target}`, async () => {
        const [element] = await all(target);
        return (await element.getAttribute('aria-disabled')) !== 'true' && press(element);
      }),
    reads: (selector, pattern) => until(`${pattern} in ${selector}`, async () => pattern.test(await text(selector))),
    async visit(path) {
      await (path ? driver.get(site + path) : driver.navigate().refresh());
      await until('the page to run', async () => (await all('[data-pending], [data-deferred]')).length === 0);
    },
  };
}
