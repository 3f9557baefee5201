import { chromium } from '@playwright/test';
import { serve } from '@/lib/cli/serve';
import { findChromium } from '@/scripts/chromium';

/** Serves `out`, or the folder in SITE, and hands `measure` a way to open phone-sized pages in fresh profiles. */
export async function withBuiltSite(measure) {
  const server = await serve({ folder: process.env.SITE ?? 'out', host: '127.0.0.1', port: 0 });
  const browser = await chromium.launch({ executablePath: findChromium(), args: ['--disable-background-networking'] });
  const options = {
    baseURL: `http://127.0.0.1:${server.address().port}`,
    viewport: { width: 360, height: 740 },
    serviceWorkers: 'block',
  };
  try {
    await measure(() => browser.newPage(options));
  } finally {
    await browser.close();
    server.close();
  }
}
