import { withBuiltSite } from './built-site';

const LESSONS = ['schlag-und-trumpf', 'ausschaffen', 'annehmen-oder-aufgeben', 'gespannt'];

/** From the tap to the frame after the verdict is in the page. */
const timeTap = (scenario) =>
  new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver(() => {
      if (!scenario.querySelector('[data-verdict]')) return;
      // A message is the first task after the frame; a timer would queue behind the page's own.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now() - start);
      requestAnimationFrame(() => port2.postMessage(null));
    }).observe(scenario, { childList: true, subtree: true });
    scenario.querySelector('button[data-card], button[data-option]').click();
  });

/** One-tap tasks on a phone-sized screen with the CPU slowed four times, once the analysis is ready. */
export const benchVerdictDelay = () =>
  withBuiltSite(async (newPage) => {
    const page = await newPage();
    const browser = await page.context().newCDPSession(page);
    const delays = [];
    for (const lesson of LESSONS) {
      await page.goto(`/de/lessons/${lesson}/`);
      await page.waitForFunction(() => !document.querySelector('[data-ready=false]'));
      await browser.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      for (const scenario of await page.locator('[data-mode=one]:visible').all()) {
        await scenario.scrollIntoViewIfNeeded();
        await page.waitForTimeout(900);
        delays.push(await scenario.evaluate(timeTap));
      }
      await browser.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    delays.sort((a, b) => a - b);
    console.log(
      `${delays.length} taps: median ${Math.round(delays[delays.length >> 1])} ms, slowest ${Math.round(delays.at(-1))} ms`,
    );
  });
