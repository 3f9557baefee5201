import { readFileSync } from 'node:fs';
import { expect } from './fixtures';

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe finds by the given rules or tags, or else by all. */
export async function violations(page, runOnly) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const violations = await page.evaluate(async (options) => (await window.axe.run(options)).violations, {
    runOnly,
    resultTypes: ['violations'],
  });
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map((node) => `${id}: ${node.html.slice(0, 120)} ${node.any[0]?.message ?? ''}`),
  );
}

/** Words within a sentence are exempt, as in WCAG. A switch is tapped through its label. */
const smallTargets = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('a, button, summary, select, input, textarea')]
      .filter(
        (element) => element.checkVisibility({ visibilityProperty: true }) && !element.matches('[data-inline], p a'),
      )
      .map((element) => [element, (element.closest('label') ?? element).getBoundingClientRect()])
      .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
      .map(([element, box]) => `${Math.round(box.width)}×${Math.round(box.height)} ${element.outerHTML.slice(0, 100)}`),
  );

async function overflowAtDoubleText(page) {
  return page.evaluate(() => {
    const root = document.documentElement;
    root.style.fontSize = '200%';
    const overflow = root.scrollWidth > root.clientWidth;
    const culprits = [...document.querySelectorAll('body *')].filter(
      (element) => element.getBoundingClientRect().right > root.clientWidth + 1,
    );
    root.style.fontSize = '';
    return overflow
      ? [`${root.scrollWidth}`, ...culprits.slice(0, 3).map((element) => element.outerHTML.slice(0, 100))]
      : [];
  });
}

/** Checks what is on screen now: axe by day and by night, touch targets, and text at 200%. */
export async function audit(page) {
  const found = { light: await violations(page, WCAG) };
  await page.emulateMedia({ colorScheme: 'dark' });
  found.dark = await violations(page, COLOUR_RULES);
  await page.emulateMedia({ colorScheme: 'light' });
  found.small = await smallTargets(page);
  found.overflow = await overflowAtDoubleText(page);
  expect.soft(found, page.url()).toEqual({ light: [], dark: [], small: [], overflow: [] });
}

export const layoutShift = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });
