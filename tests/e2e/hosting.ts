import { cpSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scopeOf, serve } from '@/lib/cli/serve';
import { writeServiceWorker } from '@/scripts/offline';
import { withPolicy } from '@/scripts/policy';
import { filesOf } from '@/scripts/site-files';
import { test as base } from './fixtures';

export const SITE = process.env.E2E_SITE ?? 'out';

/** A server of the test's own, which it may stop or give another release. It follows the build's base path. */
export const test = base.extend({
  host: async ({}, provide) => {
    let server = await serve({ folder: SITE, host: '127.0.0.1', port: 0 });
    const { port } = server.address();
    const stop = () => new Promise((closed) => server.close(closed).closeAllConnections());
    async function deploy(folder) {
      await stop();
      server = await serve({ folder, host: '127.0.0.1', port });
    }
    await provide({ url: `http://127.0.0.1:${port}${scopeOf(SITE)}`, stop, deploy });
    await stop();
  },
});

/** A release that shares no script with the built one: they move from `chunks` to `second`. The logo changes too. */
export function secondRelease(folder) {
  cpSync(SITE, folder, { recursive: true, filter: (file) => !file.endsWith('.gz') });
  renameSync(join(folder, '_next/static/chunks'), join(folder, '_next/static/second'));
  for (const file of filesOf(folder).filter((name) => /\.(html|txt|js)$|logo\.svg$/.test(name))) {
    let text = readFileSync(join(folder, file), 'utf8').replaceAll('static/chunks/', 'static/second/');
    if (file.endsWith('.html')) text = withPolicy(text.replace(/<meta http-equiv="Content-Security-Policy".*?>/, ''));
    writeFileSync(join(folder, file), file.endsWith('.svg') ? `${text}<!-- second -->` : text);
  }
  writeServiceWorker(folder);
  return folder;
}

/** Collects whatever leaves the site, is missing from it, or is stopped by its policy. */
export async function watch(page, host) {
  const faults = [];
  await page.exposeFunction('reportViolation', (what) => faults.push(`refused: ${what}`));
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => window.reportViolation(event.blockedURI)),
  );
  page.context().on('request', (request) => request.url().startsWith(host.url) || faults.push(request.url()));
  page.context().on('response', (response) => response.status() >= 400 && faults.push(`missing: ${response.url()}`));
  return faults;
}
