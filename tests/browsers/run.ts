// Takes the built site through Firefox and WebKit: npm run check:browsers [-- firefox|webkit]
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { scopeOf, serve } from '@/lib/cli/serve';
import { BROWSERS, withBrowser } from './drivers';
import { JOURNEYS } from './journeys';
import { readerOf } from './reader';

const server = await serve({ folder: 'out', host: '127.0.0.1', port: 0 });
const site = `http://127.0.0.1:${server.address().port}${scopeOf('out')}`;

function fail(what, error) {
  console.error(`${what} failed: ${error.message}`);
  process.exitCode = 1;
}

async function check(driver, folder) {
  const capabilities = await driver.getCapabilities();
  const browser = `${capabilities.getBrowserName()} ${capabilities.getBrowserVersion()}`;
  await driver.manage().window().setRect({ width: 500, height: 900 });
  const reader = readerOf(driver, site, folder);
  for (const [name, journey] of Object.entries(JOURNEYS)) {
    await journey(reader, folder).then(
      () => console.log(`${browser}: ${name} passed`),
      (error) => fail(`${browser}: ${name}`, error),
    );
    await reader.picture(name);
  }
}

for (const name of process.argv[2] ? [process.argv[2]] : Object.keys(BROWSERS)) {
  const folder = join('test-results', name);
  mkdirSync(folder, { recursive: true });
  await withBrowser(BROWSERS[name], (driver) => check(driver, folder)).catch((error) => fail(name, error));
}
server.close().closeAllConnections();
